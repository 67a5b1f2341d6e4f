#!/bin/sh
# Usage: under_comma.sh DIRECTORY PINNED
# Builds a locale with a decimal comma in DIRECTORY, and checks the pinned results under it. The
# locale is made from nothing, so that it needs localedef alone and none of the system's locales.
set -eu

if ! command -v localedef >/dev/null || ! getconf GNU_LIBC_VERSION >/dev/null 2>&1; then
    echo "1..0 # SKIP building a locale needs glibc's localedef"
    exit 0
fi

mkdir -p "$1"
{
    printf '%s\n' '<code_set_name> ANSI_X3.4-1968' '<escape_char> /' CHARMAP
    code=0
    while [ "$code" -lt 128 ]; do
        printf '<U%04X> /x%02x\n' "$code" "$code"
        code=$((code + 1))
    done
    echo 'END CHARMAP'
} >"$1/ascii"
printf '%s\n' LC_NUMERIC 'decimal_point ","' 'thousands_sep "."' 'grouping 3' 'END LC_NUMERIC' \
    >"$1/numbers"

# Status 1 is for warnings, here of the categories left out.
localedef --force --quiet -f "$1/ascii" -i "$1/numbers" "$1/comma" || [ $? -eq 1 ]
LOCPATH=$1 exec "$2" comma
