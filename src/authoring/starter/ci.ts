const about = `# Checks each change to the fleet, and posts its plan. Neither needs the hub.
# Slipway is on no registry, so set the CI variable SLIPWAY_PACKAGE to a Git URL or a tarball of it:
#   git+https://git.example.com/platform/slipway.git#COMMIT   or   https://example.com/slipway-0.1.0.tgz`;

/** npm would take a bare name for a stranger's package on the registry. */
function install(folder: string, indent: string): string {
  return [
    'case "$SLIPWAY_PACKAGE" in',
    "  *://* | ./*.tgz) ;;",
    '  *) echo "Set SLIPWAY_PACKAGE to a Git URL or a tarball of Slipway." >&2; exit 1 ;;',
    "esac",
    `npm install --prefix "${folder}" --no-audit --no-fund "$SLIPWAY_PACKAGE"`,
  ].join(`\n${indent}`);
}

const github = `${about}
name: slipway
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  check-and-plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the base branch, and any revision that a cluster pins
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Slipway
        env:
          SLIPWAY_PACKAGE: \${{ vars.SLIPWAY_PACKAGE }}
        run: |
          ${install("$RUNNER_TEMP/slipway", "          ")}
          echo "$RUNNER_TEMP/slipway/node_modules/.bin" >> "$GITHUB_PATH"
      - name: Check
        run: slipway check --since "origin/$GITHUB_BASE_REF" --format github
      - name: Plan
        if: \${{ !cancelled() }}
        run: slipway plan --since "origin/$GITHUB_BASE_REF" --format markdown > "$RUNNER_TEMP/plan.md"
      - name: Post the plan
        if: \${{ !cancelled() }}
        env:
          GH_TOKEN: \${{ github.token }}
          NUMBER: \${{ github.event.number }}
          FROM_FORK: \${{ github.event.pull_request.head.repo.full_name != github.repository }}
        run: |
          test -s "$RUNNER_TEMP/plan.md" || exit 0
          head -c 1000000 "$RUNNER_TEMP/plan.md" >> "$GITHUB_STEP_SUMMARY"
          # A fork's token may not comment, and a comment holds 65,536 characters.
          test "$FROM_FORK" = false || exit 0
          # Every workflow comments as the same user, so a mark tells which comment is ours.
          { echo '<!-- slipway plan -->'; head -c 60000 "$RUNNER_TEMP/plan.md"; } > "$RUNNER_TEMP/comment.md"
          issues="repos/$GITHUB_REPOSITORY/issues"
          ours='.[] | select(.user.type == "Bot" and (.body | startswith("<!-- slipway plan -->"))) | .id'
          id=$(gh api --paginate "$issues/$NUMBER/comments" --jq "$ours" | tail -n 1)
          if [ -n "$id" ]; then
            gh api --silent --method PATCH "$issues/comments/$id" --field "body=@$RUNNER_TEMP/comment.md"
          else
            gh pr comment "$NUMBER" --repo "$GITHUB_REPOSITORY" --body-file "$RUNNER_TEMP/comment.md"
          fi
`;

const gitlab = `${about}
# To have the plan posted, also set SLIPWAY_GITLAB_TOKEN to a masked project access token with the api scope.
slipway:
  image: node:22
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0" # the base commit, and any revision that a cluster pins
  script:
    - |
      ${install("/tmp/slipway", "      ")}
      export PATH="/tmp/slipway/node_modules/.bin:$PATH"
    - |
      # A fork's own branch of that name can be old, so it is set to the commit that GitLab compares with.
      target="origin/$CI_MERGE_REQUEST_TARGET_BRANCH_NAME"
      git update-ref "refs/remotes/$target" "\${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}" ||
        { echo "The clone lacks the target branch's commit: GIT_DEPTH must be 0." >&2; exit 1; }
      failed=0
      slipway check --since "$target" || failed=1
      slipway plan --since "$target" --format markdown > plan.md || failed=1
      if [ -s plan.md ] && [ -n "$SLIPWAY_GITLAB_TOKEN" ]; then
        head -c 900000 plan.md |
          curl --fail --silent --show-error --output /dev/null --data-urlencode body@- \\
            --header "PRIVATE-TOKEN: $SLIPWAY_GITLAB_TOKEN" \\
            "$CI_API_V4_URL/projects/$CI_MERGE_REQUEST_PROJECT_ID/merge_requests/$CI_MERGE_REQUEST_IID/notes"
      fi
      exit "$failed"
  artifacts:
    when: always
    expose_as: plan
    paths: [plan.md]
`;

export const pipelines: Readonly<Record<string, string>> = {
  ".github/workflows/slipway.yml": github,
  ".gitlab-ci.yml": gitlab,
};
