#!/bin/sh
# Reads the id of a process group, waits for the end of the input, and then kills that group and
# the descendants of its members.
trap '' HUP INT TERM
read -r group || exit
read -r _

# A descendant may have left the group, as `timeout` does. Without `ps`, only the group is killed.
# The groups that descendants lead are listed too, as negative ids, and come first. A group is killed
# at one stroke, so no member sees another end and goes on to start something new.
descendants=$(ps -A -o pid= -o ppid= -o pgid= | awk -v group="$group" '
  { parent[$1] = $2; group_of[$1] = $3 }
  END {
    for (process in parent) {
      ancestor = process + 0
      while (ancestor > 1 && group_of[ancestor] != group && ancestor in parent) ancestor = parent[ancestor]
      if (group_of[ancestor] == group) print (group_of[process] == process + 0 ? "-" : "") process
    }
  }' | sort -n)
# shellcheck disable=SC2086 # Each id is an argument of its own.
kill -s KILL -- "-$group" $descendants
