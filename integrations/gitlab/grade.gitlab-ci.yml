# Grades the repository that it runs in, and shows each case in the pipeline's Tests tab.
# Copy it into .gitlab-ci.yml, and set the CI/CD variable JUDGE_REPOSITORY to the clone URL of your copy of the judge.
grade:
  image: rust:1
  variables:
    JUDGE_REQUIRE: game-of-life,surrounded-regions
  before_script:
    - git clone --depth 1 "$JUDGE_REPOSITORY" /opt/judge
    # Not in the graded repository, whose rust-toolchain file would choose the compiler.
    - (cd /opt/judge && cargo install --locked --path .)
  script:
    - judge grade . --require "$JUDGE_REQUIRE" --time-scale 2 --color always --report junit=judge.xml
  artifacts:
    when: always
    reports:
      junit: judge.xml
