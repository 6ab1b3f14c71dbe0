# Shows a long set-up as numbered stages with their progress, and keeps what they print in logs.

logs=$root/build/logs
open_log= # The log of the stage that is running
beside=   # The process group of the job in the background

# The argument is how many stages will follow.
begin_stages() {
  stage_count=$1
  stage_number=0
  mkdir -p "$logs"
  echo "The details go to $logs"
  trap end_stages EXIT
}

end_stages() {
  [[ -z $beside ]] || kill -- "-$beside" 2>/dev/null || true
  [[ -n $open_log ]] || return 0
  printf '\n'
  tail --lines 50 "$open_log"
  printf '\nThis stage did not finish. Its whole log is %s\n' "$open_log"
} >&2

# The arguments are a title, a function, and its arguments.
stage() {
  announce "$1" "$2"
  "${@:2}" 2>&1 | tee "$open_log" | show_progress
  open_log=
}

# Starts a function, with its arguments, to run beside the stages that follow.
start_beside() {
  beside_name=$1
  # In a process group of its own, so that all of it can be ended.
  set -m
  "$@" >"$logs/$1.log" 2>&1 &
  beside=$!
  set +m
}

# The stage that waits for it. The argument is a title.
finish_beside() {
  announce "$1" "$beside_name"
  tail --lines 0 --follow --sleep-interval 0.2 --pid "$beside" "$open_log" | show_progress
  wait "$beside"
  open_log='' beside=''
}

announce() {
  echo "[$((++stage_number))/$stage_count] $1"
  open_log=$logs/$2.log
}

# Picks Ninja's counts and pip's downloads out of a stage's output. A terminal has one line that is
# redrawn, and a log gets a new line now and then.
show_progress() {
  local line news shown=$SECONDS
  while IFS= read -r line; do
    if [[ $line =~ \[(llama\.cpp|Ferrule)\ ([0-9]+)/([0-9]+)\] ]]; then
      news="${BASH_REMATCH[1]}: ${BASH_REMATCH[2]} of ${BASH_REMATCH[3]}"
    elif [[ $line =~ ^\ *(Collecting\ [[:alnum:]_.-]+|Installing\ collected\ packages) ]]; then
      news=${BASH_REMATCH[1]}
    else
      continue
    fi
    if [[ -t 1 ]]; then
      printf '\r\e[K      %s' "$news"
    elif ((SECONDS - shown >= 20)); then
      echo "      $news"
      shown=$SECONDS
    fi
  done
  [[ ! -t 1 ]] || printf '\r\e[K'
}
