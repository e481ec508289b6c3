# Grades the repository that it runs in, and shows each case in the pipeline's Tests tab.
# Copy it into .gitlab-ci.yml, and set the CI/CD variable JUDGE_REPOSITORY to the clone URL of your copy of the judge.
grade:
  # Solutions in Rust need rustc and cc, even where the judge itself is downloaded.
  image: rust:1
  variables:
    # The path of an assignment file. If it is empty, each problem of JUDGE_REQUIRE is scored out of 100.
    JUDGE_ASSIGNMENT: ""
    JUDGE_REQUIRE: game-of-life,surrounded-regions
  before_script:
    - git clone --depth 1 "$JUDGE_REPOSITORY" /opt/judge
    - bash /opt/judge/integrations/install.sh /usr/local
  script:
    - if [ -n "$JUDGE_ASSIGNMENT" ]; then set -- --assignment "$JUDGE_ASSIGNMENT" --layout single; else set -- --require "$JUDGE_REQUIRE"; fi
    - judge grade . "$@" --time-scale 2 --color always --report junit=judge.xml
  artifacts:
    when: always
    reports:
      junit: judge.xml
