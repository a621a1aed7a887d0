#!/bin/sh
# Reruns the experiment, and writes designs.{csv,svg} and matches.{csv,svg} in the current folder.
# Arguments, such as --jobs 4, go to `troupe sweep`.
set -eu
here=$(dirname "$0")
PATH=$here/../../build/bin:$PATH

troupe sweep "$here" --set design=none,execution,planner,anytime --runs 10 \
  --plot planning_seconds,wasted_planning_seconds --plot execution_seconds,wasted_execution_seconds \
  --plot goals_selected_share --out designs "$@"

troupe sweep "$here" --set players=2,3 --set design=anytime --set rival=none --runs 100 \
  --plot red_won,blue_won --plot red_score,blue_score --out matches "$@"
