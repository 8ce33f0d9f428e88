#!/bin/sh
# For compose files whose command or health check calls ZooKeeper's script.
case $1 in
  start-foreground) shift; exec rookery server "$@" ;;
  status) shift; exec rookery health "$@" ;;
  *) echo "usage: zkServer.sh start-foreground|status [ZOO_CFG]" >&2; exit 2 ;;
esac
