name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Install system packages, and allow the namespaces of the package test
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0t64 libnss3 libasound2t64 libgbm1 xvfb xauth p7zip-full \
            xdotool openbox x11-utils x11-xkb-utils weston
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Make room for the windows
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - run: npm run check
      - run: npm test
      - run: npm run test:long
      - name: Install, play and purge the deb, which the tests do only as root
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" "CI=$CI" npm run test:long -- e2e package --grep 'the deb'
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
          if-no-files-found: ignore

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        # A target that is named may not be left out.
        include:
          - { os: ubuntu-24.04, targets: deb AppImage tar.gz }
          - { os: macos-latest, targets: dmg }
          - { os: windows-latest, targets: nsis }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0t64 libnss3 libasound2t64 libgbm1
      - run: npm run package -- ${{ matrix.targets }}
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.os }}
          path: release/parlour-*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum parlour-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes parlour-* SHA256SUMS
