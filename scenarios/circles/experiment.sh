#!/bin/sh
# Reruns the experiment, and writes circles.csv and circles.svg in the current folder.
# Arguments, such as --jobs 4, go to `troupe sweep`.
set -eu
here=$(dirname "$0")
PATH=$here/../../build/bin:$PATH

troupe sweep "$here" --set randomness=0..1:0.1 --set tick=1 --runs 100 \
  --plot deliberative_activations --plot reactive_activations --out circles "$@"
