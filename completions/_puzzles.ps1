
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'puzzles' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'puzzles'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'puzzles' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('hanoi', 'hanoi', [CompletionResultType]::ParameterValue, 'The Tower of Hanoi, between any two positions')
            [CompletionResult]::new('frogs', 'frogs', [CompletionResultType]::ParameterValue, 'The jumping frogs: two rows change sides across one gap')
            [CompletionResult]::new('staircase', 'staircase', [CompletionResultType]::ParameterValue, 'The tromino staircase: tile it with L-shaped pieces of three cells')
            [CompletionResult]::new('loyd', 'loyd', [CompletionResultType]::ParameterValue, 'Loyd''s chessboard: cut it into as many different pieces as possible')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Judge an answer by a puzzle''s rules')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Write every man page into a directory')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'puzzles;hanoi' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'List the moves of a shortest solution')
            [CompletionResult]::new('distance', 'distance', [CompletionResultType]::ParameterValue, 'Count the moves of a shortest solution')
            [CompletionResult]::new('state', 'state', [CompletionResultType]::ParameterValue, 'Show the position after so many moves')
            [CompletionResult]::new('locate', 'locate', [CompletionResultType]::ParameterValue, 'Tell how many moves into a shortest solution a position lies, or -1')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'puzzles;hanoi;solve' {
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The start; a peg''s letter or number stands for a whole tower [default: A]')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The goal; a peg''s letter or number stands for a whole tower [default: the last peg]')
            [CompletionResult]::new('--pegs', '--pegs', [CompletionResultType]::ParameterName, 'The number of pegs, from 3 to 26')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'How to write the moves [default: pegs]')
            [CompletionResult]::new('--template', '--template', [CompletionResultType]::ParameterName, 'Write each move as this line, with {step}, {disk}, {from}, {to}, {from0}, {to0}, {from_letter} and {to_letter}')
            [CompletionResult]::new('--skip', '--skip', [CompletionResultType]::ParameterName, 'Leave out the first K moves, without walking through them; @FILE reads K from a file')
            [CompletionResult]::new('--take', '--take', [CompletionResultType]::ParameterName, 'Print at most M moves')
            [CompletionResult]::new('--delay', '--delay', [CompletionResultType]::ParameterName, 'Milliseconds a move [default: 400]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'Print only the number of moves, as `hanoi distance` does')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Give the reasoning instead of the moves')
            [CompletionResult]::new('--header', '--header', [CompletionResultType]::ParameterName, 'Start with the number of moves in the whole solution')
            [CompletionResult]::new('--no-header', '--no-header', [CompletionResultType]::ParameterName, 'Leave that count line out')
            [CompletionResult]::new('--animate', '--animate', [CompletionResultType]::ParameterName, 'Play the solution in the terminal: space pauses, arrows step, + and - set the speed, q quits')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;hanoi;distance' {
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The start; a peg''s letter or number stands for a whole tower [default: A]')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The goal; a peg''s letter or number stands for a whole tower [default: the last peg]')
            [CompletionResult]::new('--pegs', '--pegs', [CompletionResultType]::ParameterName, 'The number of pegs, from 3 to 26')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Show what each disk adds')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;hanoi;state' {
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The start; a peg''s letter or number stands for a whole tower [default: A]')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The goal; a peg''s letter or number stands for a whole tower [default: the last peg]')
            [CompletionResult]::new('--pegs', '--pegs', [CompletionResultType]::ParameterName, 'The number of pegs, from 3 to 26')
            [CompletionResult]::new('--after', '--after', [CompletionResultType]::ParameterName, 'The number of moves made, of any size; @FILE reads it from a file')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'How to write the position [default: states]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;hanoi;locate' {
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The start; a peg''s letter or number stands for a whole tower [default: A]')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The goal; a peg''s letter or number stands for a whole tower [default: the last peg]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;hanoi;help' {
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'List the moves of a shortest solution')
            [CompletionResult]::new('distance', 'distance', [CompletionResultType]::ParameterValue, 'Count the moves of a shortest solution')
            [CompletionResult]::new('state', 'state', [CompletionResultType]::ParameterValue, 'Show the position after so many moves')
            [CompletionResult]::new('locate', 'locate', [CompletionResultType]::ParameterValue, 'Tell how many moves into a shortest solution a position lies, or -1')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'puzzles;hanoi;help;solve' {
            break
        }
        'puzzles;hanoi;help;distance' {
            break
        }
        'puzzles;hanoi;help;state' {
            break
        }
        'puzzles;hanoi;help;locate' {
            break
        }
        'puzzles;hanoi;help;help' {
            break
        }
        'puzzles;frogs' {
            [CompletionResult]::new('--first', '--first', [CompletionResultType]::ParameterName, 'The side that moves first')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'How to write the moves [default: cells]')
            [CompletionResult]::new('--template', '--template', [CompletionResultType]::ParameterName, 'Write each move as this line, with {step}, {frog}, {from}, {to}, {from0} and {to0}')
            [CompletionResult]::new('--skip', '--skip', [CompletionResultType]::ParameterName, 'Leave out the first K moves, without walking through them; @FILE reads K from a file')
            [CompletionResult]::new('--take', '--take', [CompletionResultType]::ParameterName, 'Print at most M moves')
            [CompletionResult]::new('--delay', '--delay', [CompletionResultType]::ParameterName, 'Milliseconds a move [default: 400]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'Print only the number of moves')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Give the reasoning instead of the moves')
            [CompletionResult]::new('--header', '--header', [CompletionResultType]::ParameterName, 'Start with the number of moves in the whole solution')
            [CompletionResult]::new('--no-header', '--no-header', [CompletionResultType]::ParameterName, 'Leave that count line out')
            [CompletionResult]::new('--animate', '--animate', [CompletionResultType]::ParameterName, 'Play the solution in the terminal: space pauses, arrows step, + and - set the speed, q quits')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;staircase' {
            [CompletionResult]::new('--list', '--list', [CompletionResultType]::ParameterName, 'Print every N up to MAX that has a tiling')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'Print only the number of trominoes')
            [CompletionResult]::new('--tilings', '--tilings', [CompletionResultType]::ParameterName, 'Print the number of different tilings, for N up to 27')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Give the reasoning instead of the rows')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;loyd' {
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'Another seed gives another cutting')
            [CompletionResult]::new('--time-limit', '--time-limit', [CompletionResultType]::ParameterName, 'Search for up to this long, instead of for a fixed number of steps')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--flip', '--flip', [CompletionResultType]::ParameterName, 'Mirror images are the same piece too')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Ignore the colours of the squares')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'Print only the number of pieces')
            [CompletionResult]::new('--bound', '--bound', [CompletionResultType]::ParameterName, 'Print the proven upper bound, with no search')
            [CompletionResult]::new('--explain', '--explain', [CompletionResultType]::ParameterName, 'Give the reasoning; with --pretty, also the board and a gallery of its pieces')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;check' {
            [CompletionResult]::new('--batch', '--batch', [CompletionResultType]::ParameterName, 'Grade JSON Lines with the keys id, puzzle, args and answer, from FILE or standard input')
            [CompletionResult]::new('--keep', '--keep', [CompletionResultType]::ParameterName, 'Copy these keys of each case into its verdict')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Give the table a row for each value of these keys')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--summary', '--summary', [CompletionResultType]::ParameterName, 'Print a table of how many cases got each verdict, instead of the verdicts')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('hanoi', 'hanoi', [CompletionResultType]::ParameterValue, 'Judge a list of moves for the Tower of Hanoi')
            [CompletionResult]::new('frogs', 'frogs', [CompletionResultType]::ParameterValue, 'Judge a list of moves for the jumping frogs')
            [CompletionResult]::new('staircase', 'staircase', [CompletionResultType]::ParameterValue, 'Judge a tiling of the staircase')
            [CompletionResult]::new('loyd', 'loyd', [CompletionResultType]::ParameterValue, 'Judge a cutting of Loyd''s chessboard')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'puzzles;check;hanoi' {
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'The start; a peg''s letter or number stands for a whole tower [default: A]')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The goal; a peg''s letter or number stands for a whole tower [default: the last peg]')
            [CompletionResult]::new('--pegs', '--pegs', [CompletionResultType]::ParameterName, 'The number of pegs, from 3 to 26')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'The notation of the answer [default: any, and for judges, pegs]')
            [CompletionResult]::new('--answer', '--answer', [CompletionResultType]::ParameterName, 'Read the answer from FILE, not from standard input')
            [CompletionResult]::new('--testlib', '--testlib', [CompletionResultType]::ParameterName, 'Act as a strict testlib checker, which `oj test --judge-command` can call too; -appes writes REPORT as XML, and --testset and --group are ignored')
            [CompletionResult]::new('--kattis', '--kattis', [CompletionResultType]::ParameterName, 'Act as a strict Kattis output validator; any further flags are ignored')
            [CompletionResult]::new('--cms', '--cms', [CompletionResultType]::ParameterName, 'Act as a strict CMS checker')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--allow-suboptimal', '--allow-suboptimal', [CompletionResultType]::ParameterName, 'Accept a legal, complete answer even if there is a better one')
            [CompletionResult]::new('--appes', '--appes', [CompletionResultType]::ParameterName, 'appes')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;check;frogs' {
            [CompletionResult]::new('--first', '--first', [CompletionResultType]::ParameterName, 'The side that has to move first [default: either]')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'The notation of the answer [default: any, and for judges, cells]')
            [CompletionResult]::new('--answer', '--answer', [CompletionResultType]::ParameterName, 'Read the answer from FILE, not from standard input')
            [CompletionResult]::new('--testlib', '--testlib', [CompletionResultType]::ParameterName, 'Act as a strict testlib checker, which `oj test --judge-command` can call too; -appes writes REPORT as XML, and --testset and --group are ignored')
            [CompletionResult]::new('--kattis', '--kattis', [CompletionResultType]::ParameterName, 'Act as a strict Kattis output validator; any further flags are ignored')
            [CompletionResult]::new('--cms', '--cms', [CompletionResultType]::ParameterName, 'Act as a strict CMS checker')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--allow-suboptimal', '--allow-suboptimal', [CompletionResultType]::ParameterName, 'Accept a legal, complete answer even if there is a better one')
            [CompletionResult]::new('--appes', '--appes', [CompletionResultType]::ParameterName, 'appes')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;check;staircase' {
            [CompletionResult]::new('--answer', '--answer', [CompletionResultType]::ParameterName, 'Read the answer from FILE, not from standard input')
            [CompletionResult]::new('--testlib', '--testlib', [CompletionResultType]::ParameterName, 'Act as a strict testlib checker, which `oj test --judge-command` can call too; -appes writes REPORT as XML, and --testset and --group are ignored')
            [CompletionResult]::new('--kattis', '--kattis', [CompletionResultType]::ParameterName, 'Act as a strict Kattis output validator; any further flags are ignored')
            [CompletionResult]::new('--cms', '--cms', [CompletionResultType]::ParameterName, 'Act as a strict CMS checker')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--allow-suboptimal', '--allow-suboptimal', [CompletionResultType]::ParameterName, 'Accept a legal, complete answer even if there is a better one')
            [CompletionResult]::new('--appes', '--appes', [CompletionResultType]::ParameterName, 'appes')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;check;loyd' {
            [CompletionResult]::new('--answer', '--answer', [CompletionResultType]::ParameterName, 'Read the answer from FILE, not from standard input')
            [CompletionResult]::new('--testlib', '--testlib', [CompletionResultType]::ParameterName, 'Act as a strict testlib checker, which `oj test --judge-command` can call too; -appes writes REPORT as XML, and --testset and --group are ignored')
            [CompletionResult]::new('--kattis', '--kattis', [CompletionResultType]::ParameterName, 'Act as a strict Kattis output validator; any further flags are ignored')
            [CompletionResult]::new('--cms', '--cms', [CompletionResultType]::ParameterName, 'Act as a strict CMS checker')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--flip', '--flip', [CompletionResultType]::ParameterName, 'Mirror images are the same piece too')
            [CompletionResult]::new('--plain', '--plain', [CompletionResultType]::ParameterName, 'Ignore the colours of the squares')
            [CompletionResult]::new('--allow-suboptimal', '--allow-suboptimal', [CompletionResultType]::ParameterName, 'Accept a legal, complete answer even if there is a better one')
            [CompletionResult]::new('--appes', '--appes', [CompletionResultType]::ParameterName, 'appes')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;check;help' {
            [CompletionResult]::new('hanoi', 'hanoi', [CompletionResultType]::ParameterValue, 'Judge a list of moves for the Tower of Hanoi')
            [CompletionResult]::new('frogs', 'frogs', [CompletionResultType]::ParameterValue, 'Judge a list of moves for the jumping frogs')
            [CompletionResult]::new('staircase', 'staircase', [CompletionResultType]::ParameterValue, 'Judge a tiling of the staircase')
            [CompletionResult]::new('loyd', 'loyd', [CompletionResultType]::ParameterValue, 'Judge a cutting of Loyd''s chessboard')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'puzzles;check;help;hanoi' {
            break
        }
        'puzzles;check;help;frogs' {
            break
        }
        'puzzles;check;help;staircase' {
            break
        }
        'puzzles;check;help;loyd' {
            break
        }
        'puzzles;check;help;help' {
            break
        }
        'puzzles;completions' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;man' {
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'How to print the answer [default: raw]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes')
            [CompletionResult]::new('--pretty', '--pretty', [CompletionResultType]::ParameterName, 'Short for --format pretty')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--ascii', '--ascii', [CompletionResultType]::ParameterName, 'Draw pictures without Unicode')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'puzzles;help' {
            [CompletionResult]::new('hanoi', 'hanoi', [CompletionResultType]::ParameterValue, 'The Tower of Hanoi, between any two positions')
            [CompletionResult]::new('frogs', 'frogs', [CompletionResultType]::ParameterValue, 'The jumping frogs: two rows change sides across one gap')
            [CompletionResult]::new('staircase', 'staircase', [CompletionResultType]::ParameterValue, 'The tromino staircase: tile it with L-shaped pieces of three cells')
            [CompletionResult]::new('loyd', 'loyd', [CompletionResultType]::ParameterValue, 'Loyd''s chessboard: cut it into as many different pieces as possible')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Judge an answer by a puzzle''s rules')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Write every man page into a directory')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'puzzles;help;hanoi' {
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'List the moves of a shortest solution')
            [CompletionResult]::new('distance', 'distance', [CompletionResultType]::ParameterValue, 'Count the moves of a shortest solution')
            [CompletionResult]::new('state', 'state', [CompletionResultType]::ParameterValue, 'Show the position after so many moves')
            [CompletionResult]::new('locate', 'locate', [CompletionResultType]::ParameterValue, 'Tell how many moves into a shortest solution a position lies, or -1')
            break
        }
        'puzzles;help;hanoi;solve' {
            break
        }
        'puzzles;help;hanoi;distance' {
            break
        }
        'puzzles;help;hanoi;state' {
            break
        }
        'puzzles;help;hanoi;locate' {
            break
        }
        'puzzles;help;frogs' {
            break
        }
        'puzzles;help;staircase' {
            break
        }
        'puzzles;help;loyd' {
            break
        }
        'puzzles;help;check' {
            [CompletionResult]::new('hanoi', 'hanoi', [CompletionResultType]::ParameterValue, 'Judge a list of moves for the Tower of Hanoi')
            [CompletionResult]::new('frogs', 'frogs', [CompletionResultType]::ParameterValue, 'Judge a list of moves for the jumping frogs')
            [CompletionResult]::new('staircase', 'staircase', [CompletionResultType]::ParameterValue, 'Judge a tiling of the staircase')
            [CompletionResult]::new('loyd', 'loyd', [CompletionResultType]::ParameterValue, 'Judge a cutting of Loyd''s chessboard')
            break
        }
        'puzzles;help;check;hanoi' {
            break
        }
        'puzzles;help;check;frogs' {
            break
        }
        'puzzles;help;check;staircase' {
            break
        }
        'puzzles;help;check;loyd' {
            break
        }
        'puzzles;help;completions' {
            break
        }
        'puzzles;help;man' {
            break
        }
        'puzzles;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
