#!/bin/sh
# For compose files and habits that call ZooKeeper's shell.
if [ "$1" = -server ]; then shift; set -- --server "$@"; fi
exec rookery shell "$@"
