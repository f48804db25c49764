name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  binary:
    strategy:
      matrix:
        include:
          # A program that is built against an older glibc runs on more systems.
          - { os: ubuntu-latest, name: linux-x86_64, container: "rust:bookworm" }
          - { os: macos-latest, name: macos-arm64 }
          # With the C runtime linked in, it starts on a Windows that has no Visual C++ package.
          - { os: windows-latest, name: windows-x86_64, ending: .exe, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo build --release --locked
      - name: Pack it with its licences
        shell: bash
        run: |
          mkdir feldzug dist
          cp target/release/feldzug${{ matrix.ending }} README.md LICENSE-* feldzug/
          cp crates/page/web/licences.txt feldzug/
          feldzug/feldzug think startpos --level expert
          if [ "$RUNNER_OS" = Windows ]; then
            7z a dist/feldzug-${{ matrix.name }}.zip feldzug
          else
            tar -czf dist/feldzug-${{ matrix.name }}.tar.gz feldzug
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/*

  release:
    needs: binary
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Build the site, with the address of the repository's Pages if it has any
        run: |
          address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || address=
          scripts/site "$address"
          cd target && cp feldzug.html ../dist/ && zip -r ../dist/feldzug-site.zip site
        env:
          GH_TOKEN: ${{ github.token }}
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
