# shellcheck shell=bash
# Sourced by the scripts beside it: moves to the repository root and installs what they lack.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD

say() { printf '\n==> %s\n' "$*"; }
have() { command -v "$1" >/dev/null; }
die() {
  printf '%s\n' "$*" >&2
  exit 1
}

have go || die "Go is missing. Install it from https://go.dev/dl/."

# install_packages WHAT ADVICE PACKAGE... uses apt-get where that needs no password.
install_packages() {
  local what=$1 advice=$2 apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  shift 2
  [[ $EUID == 0 ]] || apt=(sudo -n "${apt[@]}")
  if ! have apt-get || ! "${apt[@]}" --version &>/dev/null; then
    die "$what is missing. Install it: sudo apt-get install $* (on macOS: $advice)."
  fi
  say "Installing $what"
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "$@"
}

need_postgres() {
  # Without apt-get, internal/localdb finds or downloads PostgreSQL by itself.
  if have apt-get && ! have postgres && ! compgen -G '/usr/lib/postgresql/*/bin/postgres' >/dev/null; then
    install_packages PostgreSQL "brew install postgresql@18" postgresql
  fi
}

# need_postgres_version MAJOR adds that version to the end of PATH, where the tests look for it.
need_postgres_version() {
  # Root's home is closed to the account that runs PostgreSQL.
  local cache=${XDG_CACHE_HOME:-$HOME/.cache} dir path
  [[ $EUID != 0 ]] || cache=/var/cache
  local own=$cache/seatwarden-tests/postgresql-$1
  IFS=: read -ra path <<<"$PATH"
  for dir in "${path[@]}" "/usr/lib/postgresql/$1/bin" "/usr/pgsql-$1/bin" \
    {/opt/homebrew,/usr/local}/opt/postgresql@"$1"/bin "$own/bin"; do
    if [[ -x $dir/postgres && $("$dir/postgres" --version) == *") $1."* ]]; then
      PATH+=:$dir
      return
    fi
  done
  have micromamba || die "PostgreSQL $1 is missing. Install micromamba, or put that version's programs on PATH:" \
    "apt-get install postgresql-$1 from https://apt.postgresql.org/, or brew install postgresql@$1."
  say "Installing PostgreSQL $1 into $own, once"
  micromamba create -y -q -p "$own" -c conda-forge "postgresql=$1"
  PATH+=:$own/bin
}

# The race detector is built with cgo everywhere but on macOS.
need_c_compiler() {
  [[ $OSTYPE == darwin* ]] || have "$(go env CC)" || install_packages "A C compiler" "xcode-select --install" gcc libc6-dev
}

# need_chromium exports CHROMIUM_PATH for the browser tests.
need_chromium() {
  [[ -z ${CHROMIUM_PATH:-} ]] || return 0
  have chromium || have chromium-browser || have google-chrome ||
    install_packages Chromium "install Chrome and set CHROMIUM_PATH" chromium fonts-liberation
  CHROMIUM_PATH=$(command -v chromium || command -v chromium-browser || command -v google-chrome)
  export CHROMIUM_PATH
}

# need_other_browsers installs Firefox, and WebKit with a display for it. Without apt-get, the test of a
# browser that is missing is skipped.
need_other_browsers() {
  have apt-get || return 0
  have firefox-esr || have firefox || install_packages Firefox "brew install firefox" firefox-esr
  { have WebKitWebDriver && have Xvfb; } || install_packages WebKit "its test is skipped" webkit2gtk-driver xvfb
  export REQUIRE_OTHER_BROWSERS=1
}

need_node() {
  have npm || install_packages Node.js "brew install node" nodejs npm
  node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a > 20 || (a == 20 && b >= 19) ? 0 : 1)' ||
    die "Node.js $(node --version) is too old. Install 20.19 or newer from https://nodejs.org/."
}

# need_npm_packages DIR runs npm ci unless the lock file is already installed.
need_npm_packages() {
  need_node
  local installed=$1/node_modules/.package-lock.json
  if [[ ! -f $installed || $1/package-lock.json -nt $installed ]]; then
    say "Installing the npm packages of $1"
    (cd "$1" && npm ci --no-audit --no-fund)
  fi
}

# need_golangci_lint builds the pinned version into .tools/. Go does nothing when it is current.
need_golangci_lint() {
  [[ -x .tools/golangci-lint ]] || say "Building golangci-lint, once"
  nice go build -C tools/golangci-lint -buildvcs=false -o "$root/.tools/golangci-lint" \
    github.com/golangci/golangci-lint/v2/cmd/golangci-lint
}
