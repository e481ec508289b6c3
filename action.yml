name: Grade with judge
description: Score folders of untrusted solutions in a sandbox, with annotations and a step summary
inputs:
  submissions:
    description: An export, or folders to grade, with a path or a pattern on each line. If it is empty, the judge is only installed.
    default: .
  assignment:
    description: The assignment file, with the problems, their points and the marking
  roster:
    description: A CSV file of the class
  layout:
    description: The layout of the submissions, if it is not to be recognised
  workspace:
    description: The folder that holds your problems/.
  require:
    description: With no assignment file, the problems to solve, separated by commas
  list:
    description: Require every problem on this list
  require-goal:
    description: Whether a solution that misses the complexity goal loses points
    default: "false"
  seed:
    description: The seed of the generated cases, in place of the assignment's. Keep it in a secret.
  shard:
    description: Do only part I of N, written I/N
  time-scale:
    description: Multiplies every time limit
  reports:
    description: Reports to write, a KIND=PATH on each line
  fail-on-rejection:
    description: Whether the step fails when a solution is not accepted. An error of the judge always fails it.
    default: "true"
runs:
  using: composite
  steps:
    - id: source
      name: Identify the judge's source
      shell: bash
      run: |
        digest=$(bash "$GITHUB_ACTION_PATH/integrations/install.sh" --digest)
        echo "digest=$digest" >> "$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/judge-install
        # A workflow that refuses release binaries must not get one from the cache.
        key: judge-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.digest }}-${{ env.JUDGE_RELEASES == 'none' }}
    - name: Download or build the judge
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        # It is empty if the action is used by its path. The script then asks the clone where it came from.
        ACTION_REPOSITORY: ${{ github.action_repository }}
      run: |
        if [[ -n $ACTION_REPOSITORY ]]; then
          export JUDGE_RELEASES=${JUDGE_RELEASES:-$GITHUB_SERVER_URL/$ACTION_REPOSITORY}
        fi
        bash "$GITHUB_ACTION_PATH/integrations/install.sh" "$RUNNER_TEMP/judge-install"
    # Now, because a job saves nothing at its end once a rejected solution has failed it.
    - name: Keep the judge for the next run
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/judge-install
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: Put the judge on the PATH
      shell: bash
      run: echo "$RUNNER_TEMP/judge-install/bin" >> "$GITHUB_PATH"
    - name: Grade
      if: inputs.submissions != ''
      shell: bash
      # Inputs travel as variables, so that the shell never reads one as code.
      env:
        INPUT_SUBMISSIONS: ${{ inputs.submissions }}
        INPUT_ASSIGNMENT: ${{ inputs.assignment }}
        INPUT_ROSTER: ${{ inputs.roster }}
        INPUT_LAYOUT: ${{ inputs.layout }}
        INPUT_WORKSPACE: ${{ inputs.workspace }}
        INPUT_REQUIRE: ${{ inputs.require }}
        INPUT_LIST: ${{ inputs.list }}
        INPUT_REQUIRE_GOAL: ${{ inputs.require-goal }}
        INPUT_SEED: ${{ inputs.seed }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_TIME_SCALE: ${{ inputs.time-scale }}
        INPUT_REPORTS: ${{ inputs.reports }}
        INPUT_FAIL_ON_REJECTION: ${{ inputs.fail-on-rejection }}
      run: bash "$GITHUB_ACTION_PATH/integrations/github/grade.sh"
