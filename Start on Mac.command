#!/bin/sh
# Double-click to start triolearn, so that phones on the same Wi-Fi can join.

finish() {
  printf '\nYou can close this window.\n'
  read -r _
  exit "$1"
}

is_python() {
  # Without the developer tools, Apple's python3 only offers to install them. With them, it is too old.
  [ "$1" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && return 1
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1
}

cd "$(dirname "$0")" || finish 1
if [ ! -f start.py ]; then
  echo 'This file needs the rest of the triolearn folder beside it.'
  echo 'If you opened it inside a ZIP file, double-click the ZIP to unpack it.'
  echo 'Then double-click this file in the new folder.'
  finish 1
fi

for python in "$(command -v python3)" /Library/Frameworks/Python.framework/Versions/3.*/bin/python3 \
  /opt/homebrew/bin/python3 /usr/local/bin/python3; do
  if is_python "$python"; then
    "$python" start.py --double-clicked --lan "$@"
    finish $?
  fi
done

echo 'triolearn needs Python 3.11 or later, which is free, and it is not on this computer.'
echo 'Install it from https://www.python.org/downloads/ and then double-click this file again.'
finish 1
