# A UAI engine that knows one first move per side. The argument names a fault, which it commits
# until it has been asked for a move once, or always. It logs what it reads, and the id of each process that it makes.
fault=$1
case $fault in always-*) ;; *) [ -e played ] && fault=none ;; esac
echo $$ >>pids
while read -r line; do
    echo "$line" >>heard
    case $line in
    uai)
        [ "$fault" = always-crash ] && exit 7
        printf 'A banner\r\noption name Move Overhead type spin\noption name Hash type spin\nuaiok\r\n'
        ;;
    isready) echo readyok ;;
    position*" x "*) move=a7a6 ;;
    position*) move=g6 ;;
    go*)
        : >played
        case $fault in
        crash) echo "out of memory" >&2; exit 3 ;;
        slow) sleep 0.3 ;;
        illegal | always-illegal) move=d4 ;;
        garbled) move='\377?' ;;
        mute) move= ;;
        babble) while :; do echo "info string thinking"; done ;;
        stall) sleep 100 & echo $! >>pids; : >stalled; wait ;;
        esac
        printf "info depth 2 nodes 42 string nodes 9\nbestmove $move\n"
        ;;
    quit) exit ;;
    esac
done
