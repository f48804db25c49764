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
    return 1
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund || return
  # A system's own Node can be too old for Playwright; then one is fetched into the build folder.
  if ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; then
    [ -x target/node/node_modules/.bin/node ] || npm install --prefix target/node --no-audit --no-fund node@22
    export PATH="$PWD/target/node/node_modules/.bin:$PATH"
  fi
}

# Debian packages Chromium itself; elsewhere Playwright fetches its own build.
need_browser() {
  if [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || has chromium || has google-chrome; then return; fi
  if is_debian; then
    apt_install chromium-headless-shell fonts-dejavu-core || apt_install chromium fonts-dejavu-core
  else
    npx playwright install --with-deps chromium
  fi
}

# Installs conda-forge's packages into a folder of the build's own, unless the program named first is there.
conda_install() {
  local folder="$PWD/target/tools/$1"
  [ -x "$folder/bin/$1" ] || { has micromamba && micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "${@:2}" >&2; }
}

# Sets WASM_PATH to a PATH whose Rust can build WebAssembly.
need_wasm_rust() {
  WASM_PATH=$PATH
  if [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; then return; fi
  if conda_install rustc rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0; then
    WASM_PATH="$PWD/target/tools/rustc/bin:$PATH"
  elif ! rustup target add wasm32-unknown-unknown; then
    echo "The site needs Rust's target wasm32-unknown-unknown. Install it, or rustup, or micromamba." >&2
    return 1
  fi
}

need_actionlint() {
  has actionlint || { conda_install actionlint actionlint && export PATH="$PATH:$PWD/target/tools/actionlint/bin"; }
}

is_debian() { grep -qs '^ID=debian' /etc/os-release; }

need_firefox() {
  has firefox-esr || has firefox || { is_debian && apt_install firefox-esr fonts-dejavu-core; } || return
  has geckodriver || { conda_install geckodriver geckodriver && export PATH="$PATH:$PWD/target/tools/geckodriver/bin"; }
}

need_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || { is_debian && apt_install webkit2gtk-driver xvfb xauth fonts-dejavu-core; }
}
