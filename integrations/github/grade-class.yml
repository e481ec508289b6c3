# Grades a class in three shards, and joins them into one gradebook.
# Copy it to .github/workflows/ of a private repository that holds assignment.json, students/* and any problems/.
# Set the variable JUDGE_REPOSITORY to the OWNER/NAME of your copy of the judge, and the secret JUDGE_SEED to a number.
name: Grade the class
on: [push, workflow_dispatch]
permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/checkout@v6
        with:
          repository: ${{ vars.JUDGE_REPOSITORY }}
          path: .judge-action
          persist-credentials: false
      - uses: ./.judge-action
        with:
          submissions: students/*
          workspace: .
          assignment: assignment.json
          seed: ${{ secrets.JUDGE_SEED }}
          shard: ${{ matrix.shard }}/3
          reports: json=shard-${{ matrix.shard }}.json
          fail-on-rejection: false
      - uses: actions/upload-artifact@v6
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json

  merge:
    needs: grade
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          repository: ${{ vars.JUDGE_REPOSITORY }}
          path: .judge-action
          persist-credentials: false
      - uses: ./.judge-action
        with:
          submissions: ""
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          merge-multiple: true
      # Exit code 1 only means that someone's solution was not accepted.
      - run: |
          judge merge shard-*.json --format github --report csv=marks/grades.csv --report json=marks/grades.json \
            --report html=marks/class.html --report feedback=marks/feedback || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v6
        with:
          name: gradebook
          path: marks
