
use builtin;
use str;

set edit:completion:arg-completer[puzzles] = {|@words|
    fn spaces {|n|
        builtin:repeat $n ' ' | str:join ''
    }
    fn cand {|text desc|
        edit:complex-candidate $text &display=$text' '(spaces (- 14 (wcswidth $text)))$desc
    }
    var command = 'puzzles'
    for word $words[1..-1] {
        if (str:has-prefix $word '-') {
            break
        }
        set command = $command';'$word
    }
    var completions = [
        &'puzzles'= {
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand -V 'Print version'
            cand --version 'Print version'
            cand hanoi 'The Tower of Hanoi, between any two positions'
            cand frogs 'The jumping frogs: two rows change sides across one gap'
            cand staircase 'The tromino staircase: tile it with L-shaped pieces of three cells'
            cand loyd 'Loyd''s chessboard: cut it into as many different pieces as possible'
            cand check 'Judge an answer by a puzzle''s rules'
            cand completions 'Print a shell''s completion script'
            cand man 'Write every man page into a directory'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'puzzles;hanoi'= {
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand solve 'List the moves of a shortest solution'
            cand distance 'Count the moves of a shortest solution'
            cand state 'Show the position after so many moves'
            cand locate 'Tell how many moves into a shortest solution a position lies, or -1'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'puzzles;hanoi;solve'= {
            cand --from 'The start; a peg''s letter or number stands for a whole tower [default: A]'
            cand --to 'The goal; a peg''s letter or number stands for a whole tower [default: the last peg]'
            cand --pegs 'The number of pegs, from 3 to 26'
            cand --notation 'How to write the moves [default: pegs]'
            cand --template 'Write each move as this line, with {step}, {disk}, {from}, {to}, {from0}, {to0}, {from_letter} and {to_letter}'
            cand --skip 'Leave out the first K moves, without walking through them; @FILE reads K from a file'
            cand --take 'Print at most M moves'
            cand --delay 'Milliseconds a move [default: 400]'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --count 'Print only the number of moves, as `hanoi distance` does'
            cand --explain 'Give the reasoning instead of the moves'
            cand --header 'Start with the number of moves in the whole solution'
            cand --no-header 'Leave that count line out'
            cand --animate 'Play the solution in the terminal: space pauses, arrows step, + and - set the speed, q quits'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;hanoi;distance'= {
            cand --from 'The start; a peg''s letter or number stands for a whole tower [default: A]'
            cand --to 'The goal; a peg''s letter or number stands for a whole tower [default: the last peg]'
            cand --pegs 'The number of pegs, from 3 to 26'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --explain 'Show what each disk adds'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;hanoi;state'= {
            cand --from 'The start; a peg''s letter or number stands for a whole tower [default: A]'
            cand --to 'The goal; a peg''s letter or number stands for a whole tower [default: the last peg]'
            cand --pegs 'The number of pegs, from 3 to 26'
            cand --after 'The number of moves made, of any size; @FILE reads it from a file'
            cand --notation 'How to write the position [default: states]'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;hanoi;locate'= {
            cand --from 'The start; a peg''s letter or number stands for a whole tower [default: A]'
            cand --to 'The goal; a peg''s letter or number stands for a whole tower [default: the last peg]'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;hanoi;help'= {
            cand solve 'List the moves of a shortest solution'
            cand distance 'Count the moves of a shortest solution'
            cand state 'Show the position after so many moves'
            cand locate 'Tell how many moves into a shortest solution a position lies, or -1'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'puzzles;hanoi;help;solve'= {
        }
        &'puzzles;hanoi;help;distance'= {
        }
        &'puzzles;hanoi;help;state'= {
        }
        &'puzzles;hanoi;help;locate'= {
        }
        &'puzzles;hanoi;help;help'= {
        }
        &'puzzles;frogs'= {
            cand --first 'The side that moves first'
            cand --notation 'How to write the moves [default: cells]'
            cand --template 'Write each move as this line, with {step}, {frog}, {from}, {to}, {from0} and {to0}'
            cand --skip 'Leave out the first K moves, without walking through them; @FILE reads K from a file'
            cand --take 'Print at most M moves'
            cand --delay 'Milliseconds a move [default: 400]'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --count 'Print only the number of moves'
            cand --explain 'Give the reasoning instead of the moves'
            cand --header 'Start with the number of moves in the whole solution'
            cand --no-header 'Leave that count line out'
            cand --animate 'Play the solution in the terminal: space pauses, arrows step, + and - set the speed, q quits'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;staircase'= {
            cand --list 'Print every N up to MAX that has a tiling'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --count 'Print only the number of trominoes'
            cand --tilings 'Print the number of different tilings, for N up to 27'
            cand --explain 'Give the reasoning instead of the rows'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;loyd'= {
            cand --seed 'Another seed gives another cutting'
            cand --time-limit 'Search for up to this long, instead of for a fixed number of steps'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --flip 'Mirror images are the same piece too'
            cand --plain 'Ignore the colours of the squares'
            cand --count 'Print only the number of pieces'
            cand --bound 'Print the proven upper bound, with no search'
            cand --explain 'Give the reasoning; with --pretty, also the board and a gallery of its pieces'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;check'= {
            cand --batch 'Grade JSON Lines with the keys id, puzzle, args and answer, from FILE or standard input'
            cand --keep 'Copy these keys of each case into its verdict'
            cand --by 'Give the table a row for each value of these keys'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --summary 'Print a table of how many cases got each verdict, instead of the verdicts'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
            cand hanoi 'Judge a list of moves for the Tower of Hanoi'
            cand frogs 'Judge a list of moves for the jumping frogs'
            cand staircase 'Judge a tiling of the staircase'
            cand loyd 'Judge a cutting of Loyd''s chessboard'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'puzzles;check;hanoi'= {
            cand --from 'The start; a peg''s letter or number stands for a whole tower [default: A]'
            cand --to 'The goal; a peg''s letter or number stands for a whole tower [default: the last peg]'
            cand --pegs 'The number of pegs, from 3 to 26'
            cand --notation 'The notation of the answer [default: any, and for judges, pegs]'
            cand --answer 'Read the answer from FILE, not from standard input'
            cand --testlib 'Act as a strict testlib checker, which `oj test --judge-command` can call too; -appes writes REPORT as XML, and --testset and --group are ignored'
            cand --kattis 'Act as a strict Kattis output validator; any further flags are ignored'
            cand --cms 'Act as a strict CMS checker'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --allow-suboptimal 'Accept a legal, complete answer even if there is a better one'
            cand --appes 'appes'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;check;frogs'= {
            cand --first 'The side that has to move first [default: either]'
            cand --notation 'The notation of the answer [default: any, and for judges, cells]'
            cand --answer 'Read the answer from FILE, not from standard input'
            cand --testlib 'Act as a strict testlib checker, which `oj test --judge-command` can call too; -appes writes REPORT as XML, and --testset and --group are ignored'
            cand --kattis 'Act as a strict Kattis output validator; any further flags are ignored'
            cand --cms 'Act as a strict CMS checker'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --allow-suboptimal 'Accept a legal, complete answer even if there is a better one'
            cand --appes 'appes'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;check;staircase'= {
            cand --answer 'Read the answer from FILE, not from standard input'
            cand --testlib 'Act as a strict testlib checker, which `oj test --judge-command` can call too; -appes writes REPORT as XML, and --testset and --group are ignored'
            cand --kattis 'Act as a strict Kattis output validator; any further flags are ignored'
            cand --cms 'Act as a strict CMS checker'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --allow-suboptimal 'Accept a legal, complete answer even if there is a better one'
            cand --appes 'appes'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;check;loyd'= {
            cand --answer 'Read the answer from FILE, not from standard input'
            cand --testlib 'Act as a strict testlib checker, which `oj test --judge-command` can call too; -appes writes REPORT as XML, and --testset and --group are ignored'
            cand --kattis 'Act as a strict Kattis output validator; any further flags are ignored'
            cand --cms 'Act as a strict CMS checker'
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --flip 'Mirror images are the same piece too'
            cand --plain 'Ignore the colours of the squares'
            cand --allow-suboptimal 'Accept a legal, complete answer even if there is a better one'
            cand --appes 'appes'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;check;help'= {
            cand hanoi 'Judge a list of moves for the Tower of Hanoi'
            cand frogs 'Judge a list of moves for the jumping frogs'
            cand staircase 'Judge a tiling of the staircase'
            cand loyd 'Judge a cutting of Loyd''s chessboard'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'puzzles;check;help;hanoi'= {
        }
        &'puzzles;check;help;frogs'= {
        }
        &'puzzles;check;help;staircase'= {
        }
        &'puzzles;check;help;loyd'= {
        }
        &'puzzles;check;help;help'= {
        }
        &'puzzles;completions'= {
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;man'= {
            cand --format 'How to print the answer [default: raw]'
            cand --color 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes'
            cand --pretty 'Short for --format pretty'
            cand --json 'Short for --format json'
            cand --ascii 'Draw pictures without Unicode'
            cand -h 'Print help (see more with ''--help'')'
            cand --help 'Print help (see more with ''--help'')'
        }
        &'puzzles;help'= {
            cand hanoi 'The Tower of Hanoi, between any two positions'
            cand frogs 'The jumping frogs: two rows change sides across one gap'
            cand staircase 'The tromino staircase: tile it with L-shaped pieces of three cells'
            cand loyd 'Loyd''s chessboard: cut it into as many different pieces as possible'
            cand check 'Judge an answer by a puzzle''s rules'
            cand completions 'Print a shell''s completion script'
            cand man 'Write every man page into a directory'
            cand help 'Print this message or the help of the given subcommand(s)'
        }
        &'puzzles;help;hanoi'= {
            cand solve 'List the moves of a shortest solution'
            cand distance 'Count the moves of a shortest solution'
            cand state 'Show the position after so many moves'
            cand locate 'Tell how many moves into a shortest solution a position lies, or -1'
        }
        &'puzzles;help;hanoi;solve'= {
        }
        &'puzzles;help;hanoi;distance'= {
        }
        &'puzzles;help;hanoi;state'= {
        }
        &'puzzles;help;hanoi;locate'= {
        }
        &'puzzles;help;frogs'= {
        }
        &'puzzles;help;staircase'= {
        }
        &'puzzles;help;loyd'= {
        }
        &'puzzles;help;check'= {
            cand hanoi 'Judge a list of moves for the Tower of Hanoi'
            cand frogs 'Judge a list of moves for the jumping frogs'
            cand staircase 'Judge a tiling of the staircase'
            cand loyd 'Judge a cutting of Loyd''s chessboard'
        }
        &'puzzles;help;check;hanoi'= {
        }
        &'puzzles;help;check;frogs'= {
        }
        &'puzzles;help;check;staircase'= {
        }
        &'puzzles;help;check;loyd'= {
        }
        &'puzzles;help;completions'= {
        }
        &'puzzles;help;man'= {
        }
        &'puzzles;help;help'= {
        }
    ]
    $completions[$command]
}
