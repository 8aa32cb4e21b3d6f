#!/usr/bin/env bash
# Build casebook/play/count/count.wasm from its Rust source, with the pinned toolchain.
#
#     scripts/count.sh          build it
#     scripts/count.sh --check  run rustfmt, clippy and the Rust tests, and fail if a fresh build differs
#
# It needs micromamba, and keeps the toolchain in the user's cache.
set -euo pipefail
cd "$(dirname "$0")/../casebook/play/count/rust"

version=1.96.0
target=wasm32-unknown-unknown
cache=${XDG_CACHE_HOME:-$HOME/.cache}/casebook
toolchain=$cache/rust-$version
if [ ! -x "$toolchain/bin/cargo" ]; then
    micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge \
        "rust=$version" "rust-std-$target=$version"
fi
export PATH="$toolchain/bin:$PATH" CARGO_TARGET_DIR=$cache/target

cargo build --quiet --release --target $target
built=$CARGO_TARGET_DIR/$target/release/count.wasm

if [ "${1:-}" != --check ]; then
    install -m 644 "$built" ../count.wasm
    exit
fi
cargo fmt --check
cargo clippy --quiet --all-targets -- --deny warnings
cargo test --quiet
if ! cmp --silent "$built" ../count.wasm; then
    echo "count.wasm is not what its source builds: run scripts/count.sh" >&2
    exit 1
fi
