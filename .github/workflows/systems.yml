# Runs the README's two commands on each system, as a new user would.
name: systems
on: [push, pull_request]
permissions:
  contents: read

jobs:
  readme:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os || 'ubuntu-latest' }}
    container: ${{ matrix.image }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Ubuntu }
          - { name: Ubuntu on arm64, os: ubuntu-24.04-arm }
          - { name: macOS, os: macos-latest }
          - { name: Fedora, image: 'fedora:latest', confirm: -y }
          - { name: Arch, image: 'archlinux:latest', confirm: --noconfirm, first: pacman -Syu --noconfirm }
          - { name: Alpine, image: 'alpine:latest' }
    defaults:
      run:
        shell: sh
    steps:
      - uses: actions/checkout@v6
      - if: matrix.first
        run: ${{ matrix.first }}
      # Only with apt does aoc install packages itself. Elsewhere it prints a command, and running
      # exactly that one tests the names in tools/packages. A container has no sudo, and needs none.
      - name: Install the packages that aoc names
        env:
          CONFIRM: ${{ matrix.confirm }}
        run: |
          tools/install build test 2>advice && exit
          cat advice
          sh -c "$(sed -n 's/^  \(sudo \)\{0,1\}//p' advice) $CONFIRM"
      - run: ./aoc run 12 --part 2
      - run: tests/run
