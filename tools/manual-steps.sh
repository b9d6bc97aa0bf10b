#!/usr/bin/env bash
# Prints the indented commands under one heading of docs/install.md, so that checks run the very
# words that a reader types.
set -euo pipefail
sed -n "/^## $1\$/,/^## /{/^\`\`\`./,/^\`\`\`\$/d; s/^    //p}" \
  "$(dirname "${BASH_SOURCE[0]}")/../docs/install.md" | grep .
