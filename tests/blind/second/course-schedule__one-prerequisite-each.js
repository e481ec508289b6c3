// Mistake: The map keeps only the last prerequisite of each course.
// Breaks on: It fails on a cycle through a prerequisite that a later pair overwrites.
var canFinish = function (numCourses, prerequisites) {
    const needs = new Map(prerequisites);
    for (let start = 0; start < numCourses; start++) {
        let course = start;
        for (let steps = 0; needs.has(course); steps++) {
            if (steps > numCourses) return false;
            course = needs.get(course);
        }
    }
    return true;
};
