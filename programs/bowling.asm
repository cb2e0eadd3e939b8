; BOWLING, for CHIP-8 on a 4 KB COSMAC VIP
; typein's own program, after the game by Gooitzen van der Wal.
;
; Choose 1 to 6 players, 1 to 10 frames (0 is ten) and a speed from 1 to 3.
; The ball sweeps along the foul line until you throw it:
;
;       1 2 3   spin up: before the first pin, after it, after the second
;         5     straight
;       7 8 9   spin down, likewise
;
; Aim just beside the head pin. Hit it dead centre and you may leave a split.

; ---------------------------------------------------------------- Registers

x          = V4         ; where the next thing is drawn
y          = V5
ball_x     = V6
ball_y     = V7
player     = V8         ; 0 is player A
frame      = V9         ; from 1, then END for the bonus balls
spin       = VA         ; -1 is up the screen, 1 is down
hook_x     = VB         ; where the ball next swerves
going_up   = VC         ; the pins of a row that are knocked upwards, a bit each
going_down = VD
felled     = VE         ; how many pins the last ball took

; V0 to V3 are for anyone's use. load_player fills them with a player's record:
hundreds   = V0
units      = V1         ; 0 to 99, as a score of 300 does not fit in a byte
extra      = V2         ; how many more times the next ball counts
extra_2    = V3         ; and the ball after that

; On the lane:
row        = V3         ; 0 is the head pin, 3 the back four
; In the final table:
best_hundreds = VC
best_units    = VD

; ---------------------------------------------------------------- Constants

END         = 0xE       ; shown as "FRAME: E"
ALL_PINS    = 10
ROWS        = 4

TOP_GUTTER  = 1         ; the ball's highest and lowest places
LOW_GUTTER  = 25
HEAD_PIN_X  = 40
HEAD_PIN_Y  = 13
PIN_SPACING = 6
REACH       = 3         ; the ball hits a pin this far off its own line

EARLY_HOOK  = 30        ; where the three spins begin to bite
MIDDLE_HOOK = 38
LATE_HOOK   = 44
NO_HOOK     = 0

STRIKE_MARK = 10        ; in a box of the card, 0 to 9 stand for themselves
SPARE_MARK  = 11
NO_MARK     = 12

; ---------------------------------------------------------------- The game

        CALL ask_questions
        LD   frame, 1
next_frame:
        LD   player, 0
next_turn:
        CALL play_turn
        CALL step_player
        SE   player, V0
        JP   next_turn
        CALL show_table
        LD   V0, K
        LD   I, frames
        LD   V0, [I]
        SNE  frame, V0
        JP   bonus_balls
        ADD  frame, 1
        JP   next_frame

bonus_balls:
        LD   frame, END
        LD   player, 0
next_bonus:
        CALL load_player
        SE   extra, 0
        CALL play_turn
        CALL step_player
        SE   player, V0
        JP   next_bonus
        CALL find_best
        CALL show_table
        LD   V0, 30
        LD   ST, V0
the_end:
        JP   the_end

; Moves on to the next player, and leaves the number of players in V0.
step_player:
        ADD  player, 1
        LD   I, players
        LD   V0, [I]
        RET

; ---------------------------------------------------------------- Questions

ask_questions:
        LD   x, 0
        LD   y, 0
        LD   I, title
        CALL paint
        LD   x, 2
        LD   y, 12
        LD   I, questions
        CALL paint
        LD   x, 2
        LD   y, 26
        LD   I, last_question
        CALL paint

        LD   y, 12
        LD   V2, 1
        LD   V3, 6
        CALL ask
        LD   I, players
        LD   [I], V0
        LD   V2, 0
        LD   V3, 9
        CALL ask
        LD   I, frames
        LD   [I], V0
        LD   V2, 1
        LD   V3, 3
        CALL ask
        LD   V1, 4
        SUBN V0, V1             ; speeds 1, 2 and 3 take 3, 2 and 1 ticks a dot
        LD   I, ball_ticks
        LD   [I], V0
        LD   V0, 40
        JP   pause

; Waits for a key from V2 to V3, shows it on line y and moves down a line.
; The answer is in V0, where key 0 gives ten.
ask:
        LD   x, 54
        LD   I, question_mark
        DRW  x, y, 5
ask_again:
        LD   V0, K
        LD   V1, V0
        SUB  V1, V2
        SNE  VF, 0
        JP   ask_again
        LD   V1, V3
        SUB  V1, V0
        SNE  VF, 0
        JP   ask_again
        DRW  x, y, 5
        SNE  V0, 0
        LD   V0, 10
        CALL write_count
        ADD  y, 7
        RET

; ---------------------------------------------------------------- A turn

; One player's frame, or the bonus balls still owed to them.
play_turn:
        CALL announce
        CALL bowl_at_full_rack
        LD   V0, felled
        LD   V1, NO_MARK
        LD   I, boxes
        LD   [I], V1
        CALL load_player
        SNE  frame, END
        JP   bonus_turn
        SE   felled, ALL_PINS
        JP   second_ball
        ADD  extra, 1           ; a strike earns the next two balls
        LD   extra_2, 1
        CALL save_player
        JP   show_card

bonus_turn:
        SNE  extra, 0
        JP   show_card
        SE   felled, ALL_PINS
        JP   second_ball
        CALL bowl_at_full_rack
        JP   fill_second_box

second_ball:
        CALL bowl
        LD   I, boxes
        LD   V0, [I]
        ADD  V0, felled
        SE   V0, ALL_PINS
        JP   fill_second_box
        CALL load_player
        SE   frame, END
        ADD  extra, 1           ; a spare earns the next ball
        CALL save_player
        CALL flip_arrows
        LD   I, spare_banner
        CALL celebrate
        LD   felled, SPARE_MARK
fill_second_box:
        LD   V0, felled
        LD   I, boxes + 1
        LD   [I], V0
        JP   show_card

bowl_at_full_rack:
        CALL set_up_lane
        CALL bowl
        SE   felled, ALL_PINS
        RET
        CALL flip_arrows
        LD   I, strike_banner
        JP   celebrate

bowl:
        CALL aim
        CALL roll
        CALL sweep_up
        ; and on into score_ball

; A ball counts once for its own frame, unless it is a bonus ball, and once
; more for each strike or spare that is waiting for it.
score_ball:
        CALL load_player
        SE   frame, END
        ADD  extra, 1
count_again:
        ADD  units, felled
        ADD  extra, -1
        SE   extra, 0
        JP   count_again
        LD   extra, extra_2
        LD   extra_2, 0
        LD   x, 99
        SUB  x, units
        SE   VF, 0
        JP   save_player
        ADD  units, -100
        ADD  hundreds, 1
save_player:
        CALL point_at_player
        LD   [I], V3
        RET

load_player:
        CALL point_at_player
        LD   V3, [I]
        RET

point_at_player:
        LD   I, records
        ADD  I, player          ; four bytes each
        ADD  I, player
        ADD  I, player
        ADD  I, player
        RET

; ---------------------------------------------------------------- The lane

set_up_lane:
        CLS
        LD   y, 0
        CALL rule_line
        LD   y, 30
        CALL rule_line
        LD   x, 7
        LD   y, 2
        LD   I, foul_line
        DRW  x, y, 13
        LD   y, 16
        DRW  x, y, 13
        CALL flip_arrows
        LD   V0, 0b0001
        LD   V1, 0b0011
        LD   V2, 0b0111
        LD   V3, 0b1111
        LD   I, standing
        LD   [I], V3
        LD   row, 0
set_up_row:
        LD   I, standing
        ADD  I, row
        LD   V0, [I]
        LD   I, pin
        CALL draw_row
        ADD  row, 1
        SE   row, ROWS
        JP   set_up_row
        RET

flip_arrows:
        LD   x, 16
        LD   y, 8
        LD   I, arrows
        JP   paint

; Sets x and y to the top pin of the row.
find_row:
        LD   V1, row
        ADD  V1, row
        ADD  V1, row
        LD   y, HEAD_PIN_Y
        SUB  y, V1
        LD   x, HEAD_PIN_X
        ADD  x, V1
        ADD  x, V1
        RET

; Draws the sprite at I on each pin of the row that has a bit in V0, and
; counts them in felled. The lowest bit is the top pin.
draw_row:
        CALL find_row
draw_pin:
        SNE  V0, 0
        RET
        SHR  V0
        SNE  VF, 0
        JP   pass_pin
        DRW  x, y, 5
        ADD  felled, 1
pass_pin:
        ADD  y, PIN_SPACING
        JP   draw_pin

; Clears away the pins that the ball took, and counts them.
sweep_up:
        LD   V0, 15
        CALL pause
        LD   felled, 0
        LD   row, 0
sweep_row:
        LD   I, fallen
        ADD  I, row
        LD   V0, [I]
        LD   I, wreck
        CALL draw_row
        ADD  row, 1
        SE   row, ROWS
        JP   sweep_row
        RET

; Flashes the banner at I, with a beep for each flash.
celebrate:
        LD   x, 11
        LD   y, 13
        CALL paint
        LD   V3, 5
flash:
        LD   x, 9
        LD   y, 12
        LD   I, highlight
        CALL paint
        LD   V0, 4
        LD   ST, V0
        CALL pause
        ADD  V3, -1
        SE   V3, 0
        JP   flash
        LD   V0, 25
        JP   pause

; ---------------------------------------------------------------- The ball

; Rubbing the ball out and drawing it again would flicker. Each move is one
; sprite instead: the dots that differ between the old place and the new.

; Sweeps the ball to and fro until a throw key is down, then sets spin and hook_x.
aim:
        LD   ball_x, 1
        RND  ball_y, 15
        ADD  ball_y, 5
        LD   I, ball
        DRW  ball_x, ball_y, 5
        LD   spin, 1
sweep_ball:
        LD   V0, 1
        SKNP V0
        JP   throw
        LD   V0, 2
        SKNP V0
        JP   throw
        LD   V0, 3
        SKNP V0
        JP   throw
        LD   V0, 5
        SKNP V0
        JP   throw
        LD   V0, 7
        SKNP V0
        JP   throw
        LD   V0, 8
        SKNP V0
        JP   throw
        LD   V0, 9
        SKNP V0
        JP   throw
        CALL wait_for_timer
        LD   V0, 3
        LD   DT, V0
        CALL swerve
        SNE  ball_y, TOP_GUTTER
        LD   spin, 1
        SNE  ball_y, LOW_GUTTER
        LD   spin, -1
        JP   sweep_ball

throw:
        LD   I, throws - 2
        ADD  I, V0
        ADD  I, V0
        LD   V1, [I]
        LD   spin, V0
        LD   hook_x, V1
        LD   V0, 8
        LD   ST, V0
        RET

; Moves the ball one dot up or down, as it spins.
swerve:
        LD   V0, ball_y
        ADD  ball_y, spin
        SE   spin, 1
        LD   V0, ball_y
        LD   I, ball_swerving
        DRW  ball_x, V0, 6
        RET

; Rolls the ball through each row of pins, and off the screen.
roll:
        LD   going_up, 0
        LD   going_down, 0
        LD   row, 0
roll_to_row:
        CALL find_row
        LD   V2, x
        ADD  V2, -4
        CALL roll_to
        CALL hit_row
        CALL topple
        ADD  row, 1
        SE   row, ROWS
        JP   roll_to_row
        LD   V2, 64

; Rolls on until ball_x is V2.
roll_to:
        LD   I, ball_ticks
        LD   V0, [I]
        LD   V1, V0
roll_on:
        SNE  ball_x, hook_x
        CALL hook
        CALL wait_for_timer
        LD   DT, V1
        LD   I, ball_rolling
        DRW  ball_x, ball_y, 5
        ADD  ball_x, 1
        SE   ball_x, V2
        JP   roll_on
        RET

; A spinning ball swerves at every second dot, but never out of a gutter.
hook:
        ADD  hook_x, 2
        SE   ball_y, TOP_GUTTER
        SNE  ball_y, LOW_GUTTER
        RET
        JP   swerve

; ---------------------------------------------------------------- The pins

; Adds what the ball hits in this row, whose top pin is at y, to the pins that
; are already being knocked over. A pin flies away from the side that is hit.
; One that is hit dead centre goes neither way, and its bit is left in V2. That
; deadens the pins flying past it too, which is how splits come about.
hit_row:
        LD   V2, 0
        SE   ball_y, TOP_GUTTER
        SNE  ball_y, LOW_GUTTER
        RET
        LD   V0, ball_y
        ADD  V0, REACH
        SUB  V0, y
        SNE  VF, 0
        RET                     ; the ball passes above them all
        LD   V1, 1
        LD   x, PIN_SPACING
find_nearest:
        SUB  V0, x
        SNE  VF, 0
        JP   hit_nearest
        SHL  V1
        JP   find_nearest
hit_nearest:                    ; V1 is the pin's bit
        ADD  V0, REACH          ; how far below it the ball is, from -3 to 2
        SNE  V0, 0
        JP   hit_centre
        SE   V0, 1
        SNE  V0, 2
        JP   hit_underside
        OR   going_down, V1
        SE   V0, -REACH
        RET
        SHR  V1                 ; half way between two, it takes both
hit_underside:
        OR   going_up, V1
        RET
hit_centre:
        LD   V2, V1
        RND  V0, 15
        AND  going_up, V0
        AND  going_down, V0
        RET

; Fells those of the hit pins that were standing, and works out what they take
; with them from the next row. Behind pin n are pins n (above) and n + 1 (below).
topple:
        LD   I, standing
        ADD  I, row
        LD   V0, [I]
        AND  going_up, V0
        AND  going_down, V0
        AND  V2, V0
        OR   V2, going_up
        OR   V2, going_down     ; all that fall
        XOR  V0, V2
        LD   I, standing
        ADD  I, row
        LD   [I], V0
        LD   V0, V2
        LD   I, fallen
        ADD  I, row
        LD   [I], V0
        SNE  V2, 0
        RET
        LD   V1, 2
        LD   ST, V1
        LD   I, pin_falling
        CALL draw_row

        RND  V0, 15             ; a pin takes the one in its path 7 times in 8
        RND  V1, 15
        OR   V0, V1
        RND  V1, 15
        OR   V0, V1
        AND  going_up, V0
        AND  going_down, V0
        CALL choose_strays
        OR   going_up, V0
        CALL choose_strays
        OR   going_down, V0
        SHL  going_down
        RET

; Any falling pin may spin into either pin behind it, 1 time in 4.
choose_strays:
        RND  V0, 15
        RND  V1, 15
        AND  V0, V1
        AND  V0, V2
        RET

; ---------------------------------------------------------------- Between balls

; Says whose turn it is, and what they are working on.
announce:
        CLS
        LD   x, 15
        LD   y, 5
        CALL write_player
        LD   y, 13
        CALL rule_line
        CALL load_player
        LD   I, good_luck
        SNE  extra, 1
        LD   I, on_a_spare
        SNE  extra_2, 1
        LD   I, on_a_strike
        SNE  extra, 2
        LD   I, on_two_strikes
        LD   x, 8
        LD   y, 18
        CALL paint
        LD   V0, 80
        JP   pause

; The turn just played, as on a score sheet.
show_card:
        LD   V0, 30
        CALL pause
        CLS
        LD   x, 43
        LD   y, 1
        LD   I, empty_boxes
        CALL paint
        LD   x, 2
        LD   y, 3
        CALL write_player
        LD   I, boxes
        LD   V1, [I]
        LD   x, 46
        CALL write_mark
        LD   V0, V1
        LD   x, 55
        CALL write_mark
        LD   x, 2
        LD   y, 13
        CALL write_frame
        LD   x, 2
        LD   y, 23
        LD   I, word_score
        CALL paint
        LD   x, 27
        CALL write_score
        LD   V0, 130
        JP   pause

; Everyone's total, in two columns of three.
show_table:
        CLS
        LD   x, 1
        LD   y, 1
        CALL write_frame
        LD   I, frames
        LD   V0, [I]
        SUB  V0, frame
        SE   VF, 0
        CALL write_frames_to_go
        LD   y, 8
        CALL rule_line
        LD   player, 0
        LD   y, 11
        LD   ball_x, 1          ; the ball is put away, so this holds the margin
table_line:
        LD   x, ball_x
        CALL write_letter
        ADD  x, 2
        CALL write_score
        ADD  x, 1
        CALL write_standing
        ADD  y, 7
        CALL step_player
        SNE  player, V0
        RET
        SE   player, 3
        JP   table_line
        LD   y, 11
        LD   ball_x, 33
        JP   table_line

write_frames_to_go:
        SNE  V0, 0
        RET
        LD   x, 40
        CALL write_digit
        ADD  x, 1
        LD   I, words_to_go
        JP   paint

; Beside a total: the spare or strikes still open or, at the end, the winner's cup.
write_standing:
        CALL load_player
        SNE  frame, END
        JP   award_cup
        SNE  extra, 0
        RET
        LD   I, open_spare
        SNE  extra_2, 1
        LD   I, open_strike
        SNE  extra, 2
        LD   I, open_strikes
        DRW  x, y, 5
        RET
award_cup:
        SE   hundreds, best_hundreds
        RET
        LD   I, cup
        SNE  units, best_units
        DRW  x, y, 5
        RET

find_best:
        LD   best_hundreds, 0
        LD   best_units, 0
        LD   player, 0
compare_player:
        CALL load_player
        LD   V2, units
        SUB  V2, best_units
        LD   V2, hundreds
        SE   hundreds, best_hundreds
        SUB  V2, best_hundreds
        SNE  VF, 0              ; the last subtraction borrowed
        JP   compare_next
        LD   best_hundreds, hundreds
        LD   best_units, units
compare_next:
        CALL step_player
        SE   player, V0
        JP   compare_player
        RET

; ---------------------------------------------------------------- Writing

; All of these write at x and y, and move x on.

write_player:
        LD   I, word_player
        CALL paint
        ADD  x, -1
write_letter:
        LD   V0, player
        ADD  V0, 0xA
        JP   write_digit

write_frame:
        LD   I, word_frame
        CALL paint
        ADD  x, 2
        LD   V0, frame

; Writes V0, from 0 to 10.
write_count:
        SE   V0, 10
        JP   write_digit
        LD   I, ten
        DRW  x, y, 5
        RET

; The player's total, in three places with no leading noughts.
write_score:
        CALL load_player
        LD   V3, hundreds
        LD   I, digits
        LD   B, units
        LD   V2, [I]
        LD   V0, V3
        CALL write_leading
        LD   V0, V1
        OR   V3, V1
        CALL write_leading
        LD   V0, V2
        JP   write_digit

; Writes V0, or leaves a space while V3 says that all so far were noughts.
write_leading:
        SNE  V3, 0
        JP   leave_space
write_digit:
        LD   F, V0
write_glyph:
        DRW  x, y, 5
leave_space:
        ADD  x, 5
        RET

; Writes V0 as a scorer would.
write_mark:
        SNE  V0, NO_MARK
        RET
        LD   F, V0
        SNE  V0, 0
        LD   I, miss_sign
        SNE  V0, STRIKE_MARK
        LD   I, strike_sign
        SNE  V0, SPARE_MARK
        LD   I, spare_sign
        JP   write_glyph

; Draws the picture at I, which starts with its width in sprites and its height.
; DRW has its height built in, so there is one for each height in use.
paint:
        LD   V1, [I]
paint_strip:
        SNE  V1, 5
        DRW  x, y, 5
        SNE  V1, 7
        DRW  x, y, 7
        SNE  V1, 9
        DRW  x, y, 9
        SNE  V1, 12
        DRW  x, y, 12
        SNE  V1, 15
        DRW  x, y, 15
        ADD  I, V1
        ADD  x, 8
        ADD  V0, -1
        SE   V0, 0
        JP   paint_strip
        RET

; Draws a line right across the screen.
rule_line:
        LD   x, 0
        LD   I, highlight + 2   ; its top row
rule_on:
        DRW  x, y, 1
        ADD  x, 8
        SE   x, 64
        JP   rule_on
        RET

; Waits for V0 sixtieths of a second.
pause:
        LD   DT, V0
wait_for_timer:
        LD   V0, DT
        SE   V0, 0
        JP   wait_for_timer
        RET

; ---------------------------------------------------------------- Variables

players:    DS 1
frames:     DS 1
ball_ticks: DS 1
records:    DS 6 * 4            ; hundreds, units, extra, extra_2
standing:   DS ROWS             ; a bit for each pin
fallen:     DS ROWS             ; those that the last ball took
boxes:      DS 2                ; this turn's two marks
digits:     DS 3

; For each key from 1 to 9: spin, and hook_x.
throws:
        DB   -1, EARLY_HOOK,  -1, MIDDLE_HOOK,  -1, LATE_HOOK
        DB    0, NO_HOOK,      0, NO_HOOK,       0, NO_HOOK
        DB    1, EARLY_HOOK,   1, MIDDLE_HOOK,   1, LATE_HOOK

; ---------------------------------------------------------------- Sprites

ball:
        .###.
        ###.#
        #####
        #####
        .###.

ball_rolling:                   ; ball, XOR itself a dot to the right
        .#..#.
        #..###
        #....#
        #....#
        .#..#.

ball_swerving:                  ; ball, XOR itself a dot lower
        .###.
        #..##
        ...#.
        .....
        #...#
        .###.

pin:
        ..#..
        ..#..
        .###.
        .###.
        .###.

wreck:
        .....
        .#.#.
        ..#..
        .#.#.
        .....

pin_falling:                    ; pin XOR wreck
        ..#..
        .###.
        .#.#.
        ..#..
        .###.

foul_line:
        #
        .
        #
        .
        #
        .
        #
        .
        #
        .
        #
        .
        #

question_mark:
        ###.
        ...#
        .##.
        ....
        .#..

ten:
        .#..####
        ##..#..#
        .#..#..#
        .#..#..#
        ###.####

miss_sign:
        ....
        ....
        ####
        ....
        ....

strike_sign:
        #...#
        .#.#.
        ..#..
        .#.#.
        #...#

spare_sign:
        ....#
        ...#.
        ..#..
        .#...
        #....

open_spare:
        ...
        ..#
        .#.
        #..
        ...

open_strike:
        ...
        #.#
        .#.
        #.#
        ...

open_strikes:
        .......
        #.#.#.#
        .#...#.
        #.#.#.#
        .......

cup:
        #####
        #####
        .###.
        ..#..
        .###.

; ---------------------------------------------------------------- Pictures, for paint

title:
        DB   8, 9
        .......................................###......................
        .......................................###......................
        .....#####.....###....##...##..##.......#....##..##...####......
        .....##..##...##.##...##...##..##......###...###.##..##..##.....
        .....##..##..####.##..##...##..##.....#####..######..##.........
        .....#####...##.####..##.#.##..##.....#####..##.###..##.###.....
        .....##..##..#######..#######..##.....#####..##..##..##..##.....
        .....##..##...#####...###.###..##.....#####..##..##..##..##.....
        .....#####.....###....##...##..#####...###...##..##...####......

questions:
        DB   6, 12
        ##..#....#..#.#.###.##...##......#......##......
        #.#.#...#.#.#.#.#...#.#.#.......##.....#........
        ##..#...###..#..##..##...#.......#..##.###......
        #...#...#.#..#..#...#.#...#......#.....#.#......
        #...###.#.#..#..###.#.#.##......###....###......
        ................................................
        ................................................
        ###.##...#..#...#.###..##.......###.....#..###..
        #...#.#.#.#.##.##.#...#.........#.#.##.##..#.#..
        ##..##..###.#.#.#.##...#........#.#.....#..#.#..
        #...#.#.#.#.#...#.#.....#.......#.#.##..#..#.#..
        #...#.#.#.#.#...#.###.##........###....###.###..

last_question:
        DB   6, 5
        .##.##..###.###.##...............#.....##.......
        #...#.#.#...#...#.#.............##.......#......
        .#..##..##..##..#.#..............#..##..#.......
        ..#.#...#...#...#.#..............#.......#......
        ##..#...###.###.##..............###....##.......

arrows:
        DB   2, 15
        #.........
        .#........
        #.........
        ....#.....
        .....#....
        ....#.....
        ........#.
        .........#
        ........#.
        ....#.....
        .....#....
        ....#.....
        #.........
        .#........
        #.........

strike_banner:
        DB   4, 5
        .##.###.##..###.#.#.###.#
        #....#..#.#..#..#.#.#...#
        .#...#..##...#..##..##..#
        ..#..#..#.#..#..#.#.#....
        ##...#..#.#.###.#.#.###.#

spare_banner:
        DB   4, 5
        ...##.##...#..##..###.#..
        ..#...#.#.#.#.#.#.#...#..
        ...#..##..###.##..##..#..
        ....#.#...#.#.#.#.#......
        ..##..#...#.#.#.#.###.#..

highlight:
        DB   4, 7
        #############################
        #############################
        #############################
        #############################
        #############################
        #############################
        #############################

good_luck:
        DB   6, 5
        ........##..#...#..##....#...#.#..##.#.#........
        .......#...#.#.#.#.#.#...#...#.#.#...#.#........
        .......#.#.#.#.#.#.#.#...#...#.#.#...##.........
        .......#.#.#.#.#.#.#.#...#...#.#.#...#.#........
        ........##..#...#..##....###.###..##.#.#........

on_a_spare:
        DB   6, 5
        .......#..#..#....#.....##.##...#..##..###......
        ......#.#.##.#...#.#...#...#.#.#.#.#.#.#........
        ......#.#.#.##...###....#..##..###.##..##.......
        ......#.#.#..#...#.#.....#.#...#.#.#.#.#........
        .......#..#..#...#.#...##..#...#.#.#.#.###......

on_a_strike:
        DB   6, 5
        .....#..#..#....#.....##.###.##..###.#.#.###....
        ....#.#.##.#...#.#...#....#..#.#..#..#.#.#......
        ....#.#.#.##...###....#...#..##...#..##..##.....
        ....#.#.#..#...#.#.....#..#..#.#..#..#.#.#......
        .....#..#..#...#.#...##...#..#.#.###.#.#.###....

on_two_strikes:
        DB   6, 5
        ...#..#..#...##.....##.###.##..###.#.#.###..##..
        ..#.#.##.#.....#...#....#..#.#..#..#.#.#...#....
        ..#.#.#.##....#.....#...#..##...#..##..##...#...
        ..#.#.#..#...#.......#..#..#.#..#..#.#.#.....#..
        ...#..#..#...###...##...#..#.#.###.#.#.###.##...

word_player:
        DB   4, 5
        ##..#....#..#.#.###.##...
        #.#.#...#.#.#.#.#...#.#.#
        ##..#...###..#..##..##...
        #...#...#.#..#..#...#.#.#
        #...###.#.#..#..###.#.#..

word_frame:
        DB   3, 5
        ###.##...#..#...#.###..
        #...#.#.#.#.##.##.#...#
        ##..##..###.#.#.#.##...
        #...#.#.#.#.#...#.#...#
        #...#.#.#.#.#...#.###..

word_score:
        DB   3, 5
        .##..##..#..##..###..
        #...#...#.#.#.#.#...#
        .#..#...#.#.##..##...
        ..#.#...#.#.#.#.#...#
        ##...##..#..#.#.###..

words_to_go:
        DB   3, 5
        ###..#.....##..#.
        .#..#.#...#...#.#
        .#..#.#...#.#.#.#
        .#..#.#...#.#.#.#
        .#...#.....##..#.

empty_boxes:
        DB   3, 9
        ###################
        #........#........#
        #........#........#
        #........#........#
        #........#........#
        #........#........#
        #........#........#
        #........#........#
        ###################
