# See "Making a release" in CONTRIBUTING.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: The tag is the version, and the changelog has it
        run: |
          version=$(cargo pkgid | sed 's/.*[#@]//')
          test "$GITHUB_REF_NAME" = "v$version"
          grep -qxF "## $version" CHANGELOG.md
      - run: cargo test --locked

  archive:
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: x86_64-pc-windows-gnu, runner: ubuntu-24.04 }
          - { target: x86_64-apple-darwin, runner: macos-15 }
          - { target: aarch64-apple-darwin, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - if: contains(matrix.target, 'linux')
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild==0.24.1 ziglang==0.15.2
          echo "$RUNNER_TEMP/zig/bin" >>"$GITHUB_PATH"
      - if: contains(matrix.target, 'windows')
        run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64
      - run: deploy/package ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/dist/

  publish:
    needs: [test, archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: target/dist
          merge-multiple: true
      - name: The container image, from the Linux archives
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          deploy/image "$image"
          buildah login --username "$GITHUB_ACTOR" --password-stdin ghcr.io <<<"$GH_TOKEN"
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            buildah manifest push --all "$image" "docker://$image:$tag"
          done
      - name: The release, with its part of the changelog
        run: |
          awk -v heading="## ${GITHUB_REF_NAME#v}" '/^## / { is_ours = $0 == heading; next } is_ours' CHANGELOG.md |
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file - target/dist/*
