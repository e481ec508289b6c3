#!/usr/bin/env bash
# The grading step of action.yml. It turns the action's inputs into arguments of `judge grade`.
set -euo pipefail

arguments=(grade --format github --color always)
option() {
  if [[ -n $2 ]]; then arguments+=("$1" "$2"); fi
}
option -C "${INPUT_WORKSPACE:-}"
option --assignment "${INPUT_ASSIGNMENT:-}"
option --roster "${INPUT_ROSTER:-}"
# The repository itself is one student's, however its folders are named.
if [[ -n ${INPUT_ASSIGNMENT:-} && $INPUT_SUBMISSIONS == . ]]; then INPUT_LAYOUT=${INPUT_LAYOUT:-single}; fi
option --layout "${INPUT_LAYOUT:-}"
option --require "${INPUT_REQUIRE:-}"
option --list "${INPUT_LIST:-}"
option --seed "${INPUT_SEED:-}"
option --shard "${INPUT_SHARD:-}"
option --time-scale "${INPUT_TIME_SCALE:-}"
if [[ ${INPUT_REQUIRE_GOAL:-} == true ]]; then arguments+=(--require-goal); fi
while IFS= read -r report; do
  option --report "$report"
done <<< "${INPUT_REPORTS:-}"

# Split at line ends only, and expand patterns: a folder's name may hold spaces.
IFS=$'\n'
status=0
# shellcheck disable=SC2086
judge "${arguments[@]}" -- $INPUT_SUBMISSIONS || status=$?
if [[ $status == 1 && ${INPUT_FAIL_ON_REJECTION:-} == false ]]; then status=0; fi
exit "$status"
