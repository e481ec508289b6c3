function checkIfPrerequisite(numCourses: number, prerequisites: number[][], queries: number[][]): boolean[] {
    const reach: boolean[][] = Array.from({ length: numCourses }, () => new Array(numCourses).fill(false));
    for (const [a, b] of prerequisites) reach[a][b] = true;
    for (let k = 0; k < numCourses; k++)
        for (let i = 0; i < numCourses; i++)
            for (let j = 0; j < numCourses; j++)
                if (reach[i][k] && reach[k][j]) reach[i][j] = true;
    return queries.map(([u, v]) => reach[u][v]);
}
