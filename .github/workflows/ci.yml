name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # Builds every package without a release, for a maintainer to try.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_TARGET_DIR: ${{ github.workspace }}/target
  RUSTUP_TOOLCHAIN: "1.95"
  # Where the page is published. With it, every build's Share gives a link.
  TWENTY48_ADDRESS: ${{ vars.TWENTY48_ADDRESS }}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, script: .ci/run }
          - { os: windows-latest, script: scripts/test }
          # Not the latest image: its Xcode may be newer than this Rust can strip a program for.
          - { os: macos-15, script: scripts/test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      # Fixtures are compared byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: ${{ matrix.script }}

  package:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # On Debian 12, so that the binary asks for an older glibc than the runner's.
          - { os: ubuntu-24.04, platform: linux, container: "rust:1.95-bookworm" }
          - { os: ubuntu-24.04, platform: android }
          - { os: ubuntu-24.04, platform: windows }
          - { os: macos-15, platform: macos }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Unpack the Android signing key, if the repository has one
        if: matrix.platform == 'android'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: |
          if [[ -n $KEYSTORE ]]; then
            base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/release.keystore"
            echo "ANDROID_KEYSTORE=$RUNNER_TEMP/release.keystore" >>"$GITHUB_ENV"
          elif [[ $GITHUB_REF_TYPE == tag ]]; then
            echo "::error::A release needs the secret ANDROID_KEYSTORE_BASE64, or its APK could never be updated."
            exit 1
          else
            echo "::warning::No signing key: this APK cannot update an earlier one."
          fi
      - name: Install bundletool
        if: matrix.platform == 'android'
        working-directory: ${{ runner.temp }}
        run: |
          mkdir bundletool
          cd bundletool
          curl --fail --location --output all.jar \
            https://github.com/google/bundletool/releases/download/1.18.1/bundletool-all-1.18.1.jar
          sha256sum --check <<<'675786493983787ffa11550bdb7c0715679a44e1643f3ff980a529e9c822595c  all.jar'
          printf '#!/bin/sh\nexec java -jar "%s/all.jar" "$@"\n' "$PWD" >bundletool
          chmod +x bundletool
          echo "$PWD" >>"$GITHUB_PATH"
      - run: scripts/package ${{ matrix.platform }}
        env:
          ANDROID_KEYSTORE_PASSWORD: ${{ matrix.platform == 'android' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist/*
          if-no-files-found: error

  emulator:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # This APK is not published, and nothing connects to the address.
      TWENTY48_ADDRESS: https://example.org/2048/
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: scripts/package android x86-64
      - name: Let the emulator use the processor's virtualisation
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          script: scripts/try-android dist/twenty48-x86_64.apk

  pages:
    if: vars.TWENTY48_ADDRESS != '' && (github.ref_type == 'tag' || github.event_name == 'workflow_dispatch')
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package web
      - run: TWENTY48_PAGE=$PWD/dist/web scripts/test-web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: [package, emulator]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: "!github-pages"
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
