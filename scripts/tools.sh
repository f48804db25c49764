# Installs the tools that the checks need, each only if it is missing. Sourced by the other scripts.

has() { command -v "$1" >/dev/null; }

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

apt_install() {
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

need_rust_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
}

need_node_packages() {
  if ! has npm; then
    if has apt-get; then apt_install nodejs npm; elif has brew; then brew install node; fi
  fi
  if ! has npm; then
    echo "The checks need Node and npm. Install Node 20 or newer, and run this again." >&2
    exit 1
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
  # A system's own Node can be too old for Playwright; then one is fetched into the build folder.
  if ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; then
    [ -x target/node/node_modules/.bin/node ] || npm install --prefix target/node --no-audit --no-fund node@22
    export PATH="$PWD/target/node/node_modules/.bin:$PATH"
  fi
}

# Debian packages Chromium itself; elsewhere Playwright fetches its own build.
need_browser() {
  if [ -n "${CHROMIUM:-}" ] || has chromium || has google-chrome; then return; fi
  if grep -qs '^ID=debian' /etc/os-release; then
    apt_install chromium fonts-dejavu-core
  else
    npx playwright install --with-deps chromium
  fi
}
