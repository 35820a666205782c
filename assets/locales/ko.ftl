### What the game says, in Korean. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### 게임에 나오는 글의 한국어판입니다. 이 번역은 언어 모델이 작성했으며, 원어민의 검토를 거치지 않았습니다.
### 수정할 내용을 보내려면 docs/languages.md 문서를 참고하세요.

## Glossary
##
## tile: 타일 (“128 타일”, so that a particle follows the noun and never the number)
## top tile: 최대 타일
## board, cell, row, column: 보드, 칸, 행, 열 (in lessons: 가로줄, 세로줄)
## corner, edge, line of big tiles: 구석, 가장자리, 큰 타일 줄
## move, slide: 수, 밀다
## Left, Right, Up, Down: 왼쪽, 오른쪽, 위쪽, 아래쪽 (all end in 쪽, so they take the same particles)
## merge: 합치다
## new tile: 새 타일
## chain: 사슬
## jam: 막히다
## game: 게임, counted in 판 (this program: 앱, where the two could be confused)
## score, points; best: 점수, 점; 최고 점수
## help: 도움
## undo, redo, hint: 되돌리기, 다시 실행, 힌트
## coach: 코치
## review: 복기
## turning point: 승부처
## skill: 실력
## habit: 습관
## Daily: 데일리
## streak: 연속 기록
## par: 기준 점수
## mode: 모드
## History: 지난 게임
## backup: 백업
## lesson, puzzle; Practice: 레슨, 퍼즐; 연습
## the player: 해요체, with no pronoun; the player’s own things are 내

## The language itself

language-name = 한국어
language-english-name = Korean
language-direction = ltr
language-fonts = Noto Sans CJK KR, Noto Sans KR, Apple SD Gothic Neo, Malgun Gothic, Source Han Sans K, NanumGothic, WenQuanYi
language-page-font = cjk-kr
language-store-locale = ko-KR

## Shared

back = 뒤로
best = 최고
best-with-help = 최고(도움)
both = { $first } · { $second }
close = 닫기
goal = 목표
more = 더 보기
move-count = { $count }수
moves = 이동 수
time = 시간
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }K
top-tile = 최대 타일
delete = 삭제
done = 완료
off = 끔
percent = { $value }%
redo = 다시 실행
score = 점수
size = { $rows }×{ $columns }
undo = 되돌리기
move-name = { $name ->
    [left] 왼쪽
    [right] 오른쪽
    [up] 위쪽
   *[down] 아래쪽
}

## Kinds of game

kind-no-help = 도움 없음
kind-with-help = 도움 사용
kind-autoplay = 자동 플레이
kind-practice = 연습
kind-imported = 다른 사람
kind-second-try = 재도전
kind-position = 중간부터
kind-late = 지각

## Menu

menu-title = 메뉴
menu-motto = 밀고, 합치고, 2048까지!
menu-best = 내 최고 점수 { $score }
menu-play = 플레이
menu-continue = 이어 하기
menu-new-game = 새 게임
menu-quit = 종료
quit-title = 저장 안 됨
quit-warning = 이 게임({ $moves }수) 또는 그 전 게임을 저장하지 못했어요. 복사해서 안전한 곳에 붙여 넣거나, 저장 공간을 확보한 뒤 다시 종료하세요. 나머지는 ‘지난 게임’에 있어요.
quit-copy = 게임 복사
quit-stay = 취소
options-title = 보드와 모드
options-fours = { $percent ->
    [0] 새 타일은 모두 2예요.
   *[other] 새 타일의 { $percent }%가 4예요.
}

## The daily game

daily-title = 데일리
daily-new = 모두에게 똑같은 게임
daily-in-progress = 진행 중: { $score }
daily-done = 완료: { $score }
daily-done-unknown = 완료
daily-streak = { $days ->
    [0] 연속 기록 없음
    [1] 연속 기록 1일째
   *[other] { $days }일 연속
}
daily-streak-short = { $days }일
daily-card = { $title }. { $state }. { $streak }. 최근 7일 중 { $played }일 플레이했어요.
daily-practise = 다시 연습하기
daily-deleted = 이미 도전했고, 그 게임은 삭제됐어요.
daily-played-late = 지각 플레이
daily-par = 기준 점수
daily-streak-name = 연속 기록
daily-next = 다음 데일리
daily-at-midnight = 자정
daily-now = 지금
daily-above-par = 기준 점수(가상 플레이어 { $players }명의 중앙값)보다 { $points }점 높아요
daily-at-par = 기준 점수(가상 플레이어 { $players }명의 중앙값)와 똑같아요
daily-below-par = 기준 점수(가상 플레이어 { $players }명의 중앙값)보다 { $points }점 낮아요
calendar-title = 달력
calendar-longest = 최장 연속 기록
calendar-earlier = 이전 달
calendar-later = 다음 달
calendar-about = 놓친 날을 누르면 플레이할 수 있어요. 지각으로 표시되고, 연속 기록에는 들어가지 않아요.

## Choices

settings-title = 설정
choice-and-value = { $choice }: { $value }
choice-previous = { $choice }, 이전
choice-size = 보드
choice-mode = 모드
choice-theme = 테마
choice-language = 언어
choice-text-size = 글자 크기
choice-volume = 음량
choice-rumble = 진동
choice-undo-and-hints = 되돌리기와 힌트
choice-ask-before-help = 첫 도움 전에 묻기
choice-animation = 애니메이션
choice-fullscreen = 전체 화면
choice-pace = 재생 속도
choice-clock = 시계와 달성 시간
choice-direction-buttons = 방향 버튼
mode-classic = 클래식
mode-twos = 2만 나옴
mode-half = 4가 절반
mode-other = 4가 { $percent }%
follow-system = 시스템
theme-name = { $id ->
    [light] 라이트
    [dark] 다크
    [warm] 따뜻함
    [meadow] 초원
    [high-contrast] 고대비
   *[other] { $name }
}
language-without-font = { $language }(글꼴 없음)
language-not-fetched = { $language } 언어 파일을 다운로드하지 못했어요. 연결되면 다시 시도해요.
no-such-theme = 설정에 있는 ‘{ $name }’ 테마는 이 버전에 없어요.
animation-slow = 느리게
animation-normal = 보통
animation-fast = 빠르게
pace = { $times }배

## Playing

play-won = { $tile } 달성!
play-next-goal = 다음 목표: { $tile }
play-left = ‘지난 게임’에 저장됨
play-left-remark = ‘돌아가기’로 { $score }점 게임을 이어 해요.
play-go-back = 돌아가기
play-helped = 이제 도움을 쓴 게임이에요
play-helped-remark = 여기까지의 점수는 기록에 남아요.
consent-title = 도움을 받을까요?
consent-helped = 여기서부터는 도움을 쓴 게임으로 분류되고, 최고 점수도 따로 기록돼요.
consent-autoplay = 코치가 한 수라도 두면 이 게임은 내 성적에서 빠져요.
consent-finished = 지금 결과는 그대로 남아요. 이 게임의 사본에서 이어 하게 되고, 사본은 도움을 쓴 게임으로 분류돼요.
consent-never = 다시 묻지 않기
consent-decline = 아니요
play-help-is-off = 설정에서 되돌리기와 힌트가 꺼져 있어요.
play-autoplay-counts = 이 게임은 이제 내 성적에서 빠져요.
play-guide-keys = 방향키로 밀어 보세요
play-guide-touch = 화면을 쓸어 타일을 미세요
play-guide-pad = 방향 패드로 밀어 보세요
play-guide-merge = 이제 이 둘을 밀어서 합치세요
play-guide-buttons = 화살표를 눌러 타일을 미세요
play-guide-merged = 같은 타일은 합쳐져요
play-guide-goal = 계속 합쳐서 { $tile } 타일을 만드세요.
play-passed-best = 최고 점수 { $score }점을 넘었어요!
tip-tight = 칸이 모자라나요?
tip-hint = 힌트가 좋은 수와 이유를 알려 줘요.
tip-review = 승부처를 보고 더 좋은 수를 찾아보세요
tip-daily = 데일리에 도전하세요. 오늘은 모두 같은 게임!
play-autoplay = 아무거나 눌러 직접 플레이
play-unsaved = 저장 안 됨
play-hint = 힌트
play-new = 새 게임
play-pause = 일시정지
play-move-limit = 한도인 { $limit }수에 도달해서 이 게임은 여기서 멈춰요.
tools-title = 뭘 할까요?
tools-by-ok = 버튼을 쓰려면 OK를 누르세요
pause-title = 일시정지
pause-resume = 계속하기
pause-autoplay = 자동 플레이
pause-review = 여기까지 복기
pause-help = 도움말
over-title = 게임 오버
over-won = 게임 끝, 목표 달성!
over-record = { $help ->
    [with] 도움 사용 신기록!
   *[without] 신기록!
}
over-someone-elses = 다른 사람의 게임
over-margin = 이전 최고 점수보다 { $points }점 높아요
over-first = { $help ->
    [with] 이 보드에서 도움을 쓴 첫 게임
   *[without] 이 보드의 첫 기록
}
over-place = { $help ->
    [with] 도움을 쓴 { $games }판 중 { $place }위
   *[without] 내 게임 { $games }판 중 { $place }위
}
rival-more = { $rival ->
    [try-before] 직전 도전보다 { $points }점 높아요
    [first-try] 첫 도전보다 { $points }점 높아요
    [own] 내 게임보다 { $points }점 높아요
   *[shared] 상대보다 { $points }점 높아요
}
rival-same = { $rival ->
    [try-before] 직전 도전과 같은 점수예요
    [first-try] 첫 도전과 같은 점수예요
    [own] 내 게임과 같은 점수예요
   *[shared] 상대와 같은 점수예요
}
rival-less = { $rival ->
    [try-before] 직전 도전보다 { $points }점 낮아요
    [first-try] 첫 도전보다 { $points }점 낮아요
    [own] 내 게임보다 { $points }점 낮아요
   *[shared] 상대보다 { $points }점 낮아요
}
over-beaten = { $rival ->
    [first-try] 첫 도전을 넘었어요!
   *[shared] 상대를 이겼어요!
}
pace-ahead = { $rival ->
    [first-try] 첫 도전보다 { $points }점 앞서요
   *[shared] 상대보다 { $points }점 앞서요
}
pace-level = { $rival ->
    [first-try] 첫 도전과 동점이에요
   *[shared] 상대와 동점이에요
}
pace-behind = { $rival ->
    [first-try] 첫 도전보다 { $points }점 뒤져요
   *[shared] 상대보다 { $points }점 뒤져요
}
over-again = 한 판 더
over-review = 복기
clock-next = { $tile }까지
clock-split = { $time } 만에 { $tile }
clock-faster = 최고 기록보다 { $gap } 빨라요
clock-slower = 최고 기록보다 { $gap } 느려요
details-title = 시간과 세부 정보
details-best = 내 최고
details-against = 최고 { $best } ({ $gap })
details-about-best = 최단 시간은 이 보드와 모드의 도움 없는 게임 기준이에요.
details-no-splits = 128부터 각 타일을 만든 시간이 기록돼요. 이 게임에는 기록이 없어요.

## The board editor

editor-title = 편집기
editor-how = 칸을 고른 뒤 아래에서 타일을 고르세요.
editor-how-keys = 타일의 앞자리 숫자를 입력하거나 아래에서 고르세요. 스페이스로 칸을 넘겨요.
editor-over = 여기서는 밀 수 없어요.
editor-empty = 빈칸
editor-larger = 더 큰 타일
editor-smaller = 더 작은 타일
editor-undo = 되돌리기
editor-turn = 회전
editor-mirror = 뒤집기
editor-setup = 보드
editor-rows = 행
editor-columns = 열
editor-clear = 보드 비우기
editor-current = 현재 게임 복사

## How to play

help-title = 게임 방법
help-rules = 모든 타일을 한꺼번에 밀어요. 같은 타일끼리 만나면 합쳐져요. 보드가 가득 차기 전에 목표 타일을 만드세요.
help-done = 알겠어요
help-slide = 밀기
help-undo-redo = 되돌리기, 다시 실행
help-swipe = 아무 데나 스와이프
help-keys-slide = 방향키 또는 드래그
help-keys-undo = { $key }+Z, { $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = 방향 패드, 왼쪽 스틱
help-remote-slide = 방향 패드
help-button = { $name }
help-two-buttons = { $first }, { $second }
help-pad-undo = 숄더 버튼
help-pad-hint = 위쪽 버튼
help-pad-new = 왼쪽 버튼
help-pad-pause = Start

## History

history-title = 지난 게임
history-empty = 플레이한 게임이 모두 여기에 남고, 실력 변화를 통계로 볼 수 있어요.
history-choose-first = 먼저 목록에서 게임을 고르세요.
history-entry = 다시 보기: { $score }점, 최대 타일 { $tile }, { $kind }, { $when }
history-latest = 모든 게임
backup-short = 백업
history-best = 점수순
when-today = 오늘
when-yesterday = 어제
when-unknown = 날짜 없음
figures-without-help = 도움 없이 끝낸 게임
figures-with-help = 도움을 써서 끝낸 게임
figures-none = 게임을 끝내면 여기에 통계가 나와요.
figures-games = 게임 수
figures-average = 평균
figures-seconds = { $seconds }초
figures-minutes = { $minutes }분
figures-hours = { $hours }시간
figures-reached = 달성률
figures-best-times = 내 최단 시간
figures-trend = 최근 점수(오래된 순): { $scores }
progress-title = 성장 기록
progress-invitation = 내 실력과 고칠 점
progress-work-on = 고칠 점: { $habit }
progress-waiting = 코치가 게임을 살펴보는 중… { $done }/{ $total }
progress-improving = 실력이 늘고 있어요
progress-steady = 아직 뚜렷한 변화 없음
progress-too-few = 추세를 보기엔 게임이 적어요
progress-about-skill = 실력은 운과 상관없이 수를 얼마나 잘 골랐는지를 나타내요. 아무렇게나 두면 0, 코치는 100이에요.
progress-chart = 최근 게임의 실력(오래된 순): { $figures }
progress-habit = 손해가 가장 큰 습관
progress-no-habit = 눈에 띄는 나쁜 습관이 없어요
progress-rarer = 줄고 있어요. 1,000수당 { $earlier }번에서 { $lately }번이 됐어요.
progress-not-rarer = 아직 뚜렷이 줄지는 않았어요. 1,000수당 { $lately }번이고, 전에는 { $earlier }번이었어요.
progress-rate = 1,000수당 { $lately }번 나와요.
progress-lesson = 레슨: { $title }
progress-positions = 습관이 나온 장면
progress-position = { $score }점 게임의 { $number }번째 수
delete-title = 게임을 삭제할까요?
delete-warning = { $moves }수에 { $score }점인 게임이에요. 삭제하면 되돌릴 수 없어요. 최고 점수는 남아요.
delete-keep = 남기기

## Timeline

timeline-move = { $number }/{ $total }수
timeline-before = { $number }번째 수 직전
timeline-score = 점수 { $score }
timeline-scrubber = 타임라인과 보드의 안전도
timeline-play = 재생
timeline-back = 이전
timeline-forward = 다음
timeline-watch = 다시 보기
timeline-play-on = 여기부터 플레이
timeline-edit = 이 배치 편집
timeline-hint-in-game = 진행 중인 내 게임과 같은 배치예요. 힌트는 그 게임을 이어 하면서 받으세요.
review-progress = 코치가 복기하는 중… { $percent }%
review-count = { $points ->
    [0] 코치가 찾은 승부처는 없어요
   *[other] 승부처 { $points }곳을 아래에 표시했어요
}
review-lead = { $number }번째 수부터 꼬이기 시작했어요.
review-lead-last = 마지막 수 때문에 졌어요.
review-lead-spawn = { $number }번째 수 직후에 운이 나빴어요.
review-lead-decay = { $first }수부터 { $last }수까지 보드가 서서히 무너졌어요.
review-lead-luck = { $first }수부터 { $last }수까지 불운이 이어졌어요.
review-skill = 실력 { $skill }
review-list = 승부처
review-entry = { $role ->
    [cause] { $number }번째 수: 원인
    [end] { $number }번째 수: 마지막 수
    [last-chance] { $number }번째 수: 마지막 기회
   *[other] { $number }번째 수
}
review-find = 더 좋은 수 찾기
review-tell = 정답 보기
review-played = 여기서 { $direction }으로 밀었어요.
review-ask = { $direction }으로 밀었어요. 더 좋은 수를 찾아 보드에서 둬 보세요.
review-same = { $direction }은 실제로 뒀던 수예요.
review-no-better = { $direction }은 정답이 아니에요.
review-try-another = 다른 수를 둬 보세요.
review-found = 정답! { $best }이 더 좋았어요.
review-good = { $direction }도 좋고, { $best }도 좋아요.
review-better = { $best }이 더 좋았어요.
review-try-again = 여기부터 재도전
review-next = 다음 승부처
review-skip = 건너뛰기
review-to-end = 요약 보기
timeline-safe = 안전
timeline-danger = 위험

## Practice

practice-title = 연습
practice-course = 기본 코스
practice-up-next = 다음 차례
practice-start = 시작
practice-beyond = 2048에서 8192까지
practice-puzzles = 퍼즐
practice-misses = 내가 놓친 수
practice-solved = { $solved }/{ $total } 완료
practice-due = { $count }문제 남음
practice-more = 자율 연습
practice-about-misses = 최근 게임에서 놓친 확실한 수가 여기서 퍼즐이 돼요. 하루에 다섯 문제까지 나와요.
practice-tomorrow = 오늘 풀지 못한 문제는 내일 다시 나와요.
exercise-place = { $name } · { $number }/{ $total }
exercise-one-answer = 확실히 성공하는 첫수는 하나뿐이에요.
exercise-go-on = 맞아요. 계속하세요.
exercise-done = 잘했어요!
exercise-solved-with-help = 내일 다시 나와요. 그때는 혼자 풀어 보세요.
exercise-failed = 그쪽이 아니에요.
exercise-failed-miss = 그쪽이 아니에요. 내일 다시 나와요.
exercise-retry = 다시
exercise-skip = 건너뛰기
exercise-next = 다음

## Games in and out

transfer-open = 열기
open-about = 친구의 메시지나 링크, 글자로 쓴 보드를 복사해서 여기에 붙여 넣으세요. 게임 파일과 백업도 열 수 있어요.
open-paste = 복사한 것 붙여넣기
open-file = 파일 열기
transfer-export = 내보내기
transfer-copy = 복사
transfer-paste = 붙여넣기
transfer-copied = 게임 파일을 클립보드에 복사했어요.
transfer-exported = 게임을 내보냈어요.
transfer-refused = 열지 못했어요. { $cause }
transfer-no-dialog = 이 데스크톱에는 파일 선택 창이 없어요. 복사와 붙여넣기, 파일 끌어다 놓기는 쓸 수 있어요.
transfer-no-picker = 이 기기에는 파일을 고르는 앱이 없어요. 복사와 붙여넣기는 쓸 수 있어요.
transfer-interrupted = 저장 위치를 고르는 동안 Android가 앱을 닫아서 그 파일은 비어 있어요. 다시 저장하세요.
transfer-nothing-sent = 다른 앱이 보낸 내용 중에 열 수 있는 것이 없어요.
clipboard-empty = 클립보드에 텍스트가 없어요.
clipboard-failed = 시스템이 클립보드 사용을 허용하지 않았어요. 다시 시도하세요.
share-failed = 시스템이 이 게임을 공유하지 못했어요. 복사는 쓸 수 있어요.
transfer-share = 공유
share-text = 게임 공유
share-points = { $score }점
share-challenge = 넘을 수 있을까요?
share-picture = 이미지 공유
share-copy-picture = 이미지 복사
share-save-picture = 이미지 저장
share-picture-about = 보드와 점수가 담긴 이미지
share-picture-copied = 이미지를 클립보드에 복사했어요.
share-picture-saved = 이미지를 저장했어요.
transfer-shared = 복사했어요. 채팅에 붙여 넣으세요.
files-title = 공유와 파일
files-share = 친구에게 공유

## Shared games

share-daily = 데일리 { $date }
share-streak = { $days }일 연속
share-message =
    2048 · { $kind }
    { $score }점 · 최대 타일 { $tile } · { $moves } · { $help }
share-damaged = 공유된 게임의 코드가 잘렸거나 바뀌었어요. 다시 받아서 전체를 복사하세요.
share-two = 공유된 게임이 둘 이상 들어 있어요. 원하는 것만 복사하세요.
share-one-damaged = 코드 하나가 잘렸거나 바뀌었어요. 다른 하나를 열었어요: { $kind }, { $score }점, { $moves }.
shared-theirs = 상대 게임
shared-yours = 내 게임
shared-not-played = 플레이 전
shared-challenge = { $points }점을 넘을 수 있을까요?
shared-no-seed = 상대는 { $points }점이에요.
shared-ahead = { $points }점 앞서고 있어요.
shared-behind = { $points }점 뒤지고 있어요.
shared-level = 동점이에요.
shared-play = 같은 게임에 도전
shared-continue = 내 게임 이어 하기
shared-watch = 관전
opened-title = 이 게임을 열까요?
opened-known = 이미 ‘지난 게임’에 있는 게임이에요.
opened-keeps-yours = 진행 중인 게임은 메뉴에 남아 있어요.
outcome-so-far = 현재까지 { $moves }

## Screen readers

reader-board = 보드
reader-tile = { $tile }, { $row }행 { $column }열
reader-empty = 빈칸, { $row }행 { $column }열
reader-stepper = 왼쪽, 오른쪽으로 바꿀 수 있어요.
reader-moved = { $direction }으로 밀었어요.
reader-merged = { $tile } 타일을 만들어 { $points }점을 얻었어요.
reader-spawn = { $row }행 { $column }열에 새 타일 { $tile }.
reader-blocked = { $direction }으로는 밀 수 없어요.
reader-undone = 한 수 되돌렸어요.
reader-score = 점수 { $score }.
reader-hint = 힌트: { $direction }.

### The coach's review.

## What follows from a move

odds = 10번 중 { $tenths }번

harm-ended = { $direction }으로 밀면 반드시 게임이 끝나요.
harm-risked-end = { $direction }으로 밀면 다음 타일로 게임이 끝날 확률이 { $risk }%예요.
harm-jammed = { $often ->
    [usually] { $direction }으로 밀면 대개 8수 안에 보드가 막혀요.
    [unlucky] { $direction }으로 밀면 운이 나쁠 때 8수 안에 보드가 막혀요({ $odds }).
   *[always] { $direction }으로 밀면 8수 안에 보드가 막혀요.
}
harm-left-corner = { $often ->
    [usually] { $direction }으로 밀면 { $tile } 타일이 구석을 벗어나고, 대개 더 작은 타일이 그 자리에 들어가요.
    [unlucky] { $direction }으로 밀면 { $tile } 타일이 구석을 벗어나고, 운이 나쁘면 더 작은 타일이 그 자리에 들어가요({ $odds }).
   *[always] { $direction }으로 밀면 { $tile } 타일이 구석을 벗어나고, 더 작은 타일이 그 자리에 들어가요.
}
harm-forced-out = { $often ->
    [usually] { $direction }으로 밀면 대개 { $tile } 타일이 구석에서 밀려나요.
    [unlucky] { $direction }으로 밀면 운이 나쁠 때 { $tile } 타일이 구석에서 밀려나요({ $odds }).
   *[always] { $direction }으로 밀면 { $tile } 타일이 구석에서 밀려나요.
}
harm-no-corner = { $often ->
    [usually] { $direction }으로 밀면 대개 { $tile } 타일이 구석에 못 들어가요.
   *[always] { $direction }으로 밀면 { $tile } 타일이 구석에 못 들어가요.
}
harm-off-edge = { $often ->
    [usually] { $direction }으로 밀면 대개 { $tile } 타일이 큰 타일 줄에서 떨어져 나가요.
    [unlucky] { $direction }으로 밀면 운이 나쁠 때 { $tile } 타일이 큰 타일 줄에서 떨어져 나가요({ $odds }).
   *[always] { $direction }으로 밀면 { $tile } 타일이 큰 타일 줄에서 떨어져 나가요.
}
harm-top-off-edge = { $often ->
    [usually] { $direction }으로 밀면 대개 { $tile } 타일이 가장자리를 내주게 돼요.
    [unlucky] { $direction }으로 밀면 운이 나쁠 때 { $tile } 타일이 가장자리를 내주게 돼요({ $odds }).
   *[always] { $direction }으로 밀면 { $tile } 타일이 가장자리를 내주게 돼요.
}
harm-blocked = { $often ->
    [usually] { $direction }으로 밀면 대개 { $tile } 타일과 구석 사이에 작은 타일이 끼어요.
   *[always] { $direction }으로 밀면 { $tile } 타일과 구석 사이에 작은 타일이 끼어요.
}
harm-unmade = { $often ->
    [usually] { $direction }으로 밀면 대개 8수 안에는 { $tile } 타일을 새로 못 만들어요.
   *[always] { $direction }으로 밀면 8수 안에는 { $tile } 타일을 새로 못 만들어요.
}
harm-trapped = { $often ->
    [usually] { $direction }으로 밀면 대개 { $tile } 타일 옆에 작은 타일이 갇혀요.
   *[always] { $direction }으로 밀면 { $tile } 타일 옆에 작은 타일이 갇혀요.
}
harm-parted = { $often ->
    [usually] { $direction }으로 밀면 대개 { $half } 타일이 { $tile } 타일과 떨어져요.
   *[always] { $direction }으로 밀면 { $half } 타일이 { $tile } 타일과 떨어져요.
}
benefit-safe = { $direction }으로 밀면 어떤 타일이 나와도 안 끝나요.
benefit-safer = { $direction }으로 밀면 끝날 확률이 { $risk }%뿐이에요.
benefit-goes-on = { $often ->
    [usually] { $direction }으로 밀면 대개 게임이 이어져요.
   *[always] { $direction }으로 밀면 게임이 이어져요.
}
benefit-keeps-corner = { $often ->
    [usually] { $direction }으로 밀면 대개 { $tile } 타일이 구석에 남아요.
   *[always] { $direction }으로 밀면 { $tile } 타일이 구석에 남아요.
}
benefit-takes-corner = { $often ->
    [usually] { $direction }으로 밀면 대개 { $tile } 타일이 구석에 들어가요.
   *[always] { $direction }으로 밀면 { $tile } 타일이 구석에 들어가요.
}
benefit-keeps-edge = { $often ->
    [usually] { $direction }으로 밀면 대개 { $tile } 타일이 가장자리에 남아요.
   *[always] { $direction }으로 밀면 { $tile } 타일이 가장자리에 남아요.
}
benefit-unblocked = { $often ->
    [usually] { $direction }으로 밀면 대개 { $tile } 타일의 길이 막히지 않아요.
   *[always] { $direction }으로 밀면 { $tile } 타일의 길이 막히지 않아요.
}
benefit-makes = { $often ->
    [usually] { $direction }으로 밀면 대개 합쳐져서 { $tile } 타일이 새로 생겨요.
   *[always] { $direction }으로 밀면 합쳐져서 { $tile } 타일이 새로 생겨요.
}
benefit-untrapped = { $often ->
    [usually] { $direction }으로 밀면 대개 { $tile } 옆의 타일이 갇히지 않아요.
   *[always] { $direction }으로 밀면 { $tile } 옆의 타일이 갇히지 않아요.
}
benefit-links = { $often ->
    [usually] { $direction }으로 밀면 대개 { $half } 타일이 { $tile } 옆에 오게 돼요.
   *[always] { $direction }으로 밀면 { $half } 타일이 { $tile } 옆에 오게 돼요.
}
why = 왜요?
why-title = 이후 전개
why-show = 이후 전개 보기
why-again = 다시 재생
why-line = { $direction }으로 밀면
why-bad-luck = { $is_end ->
    [yes] 불운: { $tile } 타일이 나와 게임이 끝나요.
   *[no] 불운: 하필 그 자리에 { $tile } 타일이 나와요.
}
why-over = 게임이 끝났어요.
why-step = { $number }/{ $total }수: { $direction }
why-start = 시작
verdict-unjudged = 다음 수는 { $played }이었어요.
verdict-forced = 다음 수는 { $played }. 유일한 수였어요.
verdict-best = 다음 수는 { $played }. 코치도 그렇게 뒀을 거예요.
verdict-fine = 다음 수는 { $played }. { $best }만큼 좋은 수예요.
verdict-bold = 다음 수는 { $played }. 강한 수지만 { $best }이 이어 가기 더 쉬워요.
verdict-weaker = 다음 수는 { $played }. { $best }이 조금 더 나아 보여요.
verdict-mistake = 다음 수 { $played }은 실수였어요. { $best }이 더 좋았어요.

## What stands out in a whole game

review-heading = { $role ->
    [cause] 꼬이기 시작한 곳
    [end] 패배를 부른 수
    [last-chance] 마지막 기회
   *[other] 승부처
}
review-nothing = 아직 둔 수가 없어서 복기할 것이 없어요.
habit-corner = 구석을 벗어나서 { $times }번 손해를 봤어요.
habit-forced = 구석 지키기를 새 타일 운에 { $times }번 맡겼어요.
habit-no-corner = 구석에 들어갈 길을 { $times }번 놓쳤어요.
habit-edge = 큰 타일 줄을 { $times }번 무너뜨렸어요.
habit-chain = 타일 사슬을 { $times }번 끊어뜨렸어요.
habit-risk = 빠져나갈 길 없이 보드를 { $times }번 채웠어요.
habit-name-corner = 구석 벗어나기
habit-name-forced = 구석에서 밀려나기
habit-name-no-corner = 구석에 들어갈 길 놓치기
habit-name-edge = 큰 타일 줄 무너뜨리기
habit-name-chain = 타일 사슬 끊어뜨리기
habit-name-risk = 보드 가득 채우기
well-stayed = 최대 타일을 { $moves }수 연속 구석에서 지켰어요.
well-returned = { $number }번째 수에 { $tile } 타일을 다시 구석에 넣었어요.
well-escaped = { $number }번째 수에 보드가 가득 찼지만 풀어냈어요.
well-built = { $tile }까지 키웠어요.

## Why a hint is good

hint-would-end = { $direction }으로 밀면 게임이 끝나요
hint-could-end = { $direction }으로 밀면 끝날 수도 있어요
hint-would-leave = { $direction }으로 밀면 구석을 잃어요
hint-one-fine = { $direction }도 괜찮아요
hint-several-fine = 여기서는 여러 수가 괜찮아요
hint-only-move = { $direction }이 유일한 수예요
hint-no-way-out = 어디로 밀어도 게임이 끝나요
hint-gamble = { $direction }은 { $risk }% 확률로 게임이 끝나지만, 감수할 만해요
hint-best-chance = { $direction }이 가장 안전해요. 게임이 끝날 확률은 { $risk }%예요
hint-safe = { $direction }으로 밀면 어떤 타일이 나와도 안 끝나요
hint-avoids-jam = { $direction }으로 밀면 보드가 안 막혀요
hint-keeps-corner = { $direction }은 { $tile } 타일을 구석에 남겨요
hint-guards-corner = { $direction }으로 밀면 { $tile } 타일이 밀려나지 않아요
hint-takes-corner = { $direction }이면 { $tile } 타일이 구석에 가요
hint-leads-to-corner = { $direction }으로 밀면 { $tile } 타일이 구석으로 갈 길이 열려요
hint-keeps-edge = { $direction }은 { $tile } 타일을 가장자리에 남겨요
hint-keeps-order = { $direction }으로 밀면 작은 타일이 { $tile }의 길을 안 막아요
hint-leads-to = { $direction }은 새 { $tile } 타일로 이어져요
hint-frees = { $direction }으로 밀면 { $tile } 옆에 갇히는 타일이 없어요
hint-links = { $direction }으로 밀면 { $half } 타일이 { $tile } 옆에 와요
hint-merges = { $direction }이면 { $half }끼리 합쳐져요
hint-pairs = { $direction }이면 { $tile }끼리 모여요
hint-outlook = { $direction }으로 밀면 풀어 가기가 가장 쉬워요
hint-leave-forced = { $tile } 타일은 움직일 수밖에 없고, { $direction }이 손해가 가장 적어요
hint-leave-danger = { $direction }으로 { $tile } 타일을 옮겨요. 버티면 끝날 수도 있어요
hint-leave-small = { $direction }으로 { $tile } 타일을 옮겨요. 작은 보드는 버티면 막혀요

## Lessons

lesson-corner = 구석
lesson-corner-done = 구석 하나를 정해서 끝까지 지키세요.
lesson-order = 순서대로
lesson-order-idea = 구석부터 큰 순서로 놓인 타일은 줄줄이 합쳐져요. 작은 쪽 끝부터 키우세요.
lesson-order-task = 구석에 256을 만드세요.
lesson-room = 빈칸 확보
lesson-room-idea = 밀 때마다 타일이 하나 늘어서, 두 쌍을 합치는 수라야 빈칸이 늘어요. 칸이 모자라면 그런 수를 찾으세요.
lesson-room-task = 구석을 지키면서 여섯 칸을 비우세요.
lesson-room-done = 빈칸이 셋 이하면 천천히 생각하세요.
lesson-recover = 구석 되찾기
lesson-recover-done = 구석부터 되찾으세요. 합치는 건 그다음이에요.
lesson-left-corner = 그 수로 { $tile } 타일이 구석을 벗어났어요.
lesson-over = 보드가 가득 찼어요.
lesson-too-long = 더 빠른 길이 있어요. 힌트를 보세요.
lesson-place-corner = { $name ->
    [up-left] 왼쪽 위
    [up-right] 오른쪽 위
    [down-right] 오른쪽 아래
   *[down-left] 왼쪽 아래
}
lesson-place-edge = { $name ->
    [left] 맨 왼쪽 줄
    [right] 맨 오른쪽 줄
    [up] 맨 윗줄
   *[down] 맨 아랫줄
}
lesson-place-line = { $name ->
    [left] 세로줄
    [right] 세로줄
   *[other] 가로줄
}
lesson-corner-idea = 큰 타일이 가운데 있으면 걸리적거려요. 구석에 두면 방해가 안 되고, { $left }이나 { $down }으로 밀어도 움직이지 않아요.
lesson-corner-task = { $corner } 구석에 64를 만드세요.
lesson-edge = 꽉 찬 { $line }
lesson-edge-idea = { $edge }에 빈칸이 있으면 { $right }으로 밀 때 큰 타일이 끌려 나와요. 꽉 찬 줄은 밀리지 않아요.
lesson-edge-task = 128은 그대로 두고 { $right }으로 미세요.
lesson-edge-done = { $line }이 꽉 차면 안전한 수가 둘에서 셋으로 늘어요.
lesson-order-done = 제자리에 놓인 16 하나로 { $line } 전체가 합쳐졌어요.
lesson-never = { $up }은 금물
lesson-never-idea = { $up }으로 밀면 큰 타일이 끌려 나와요. 모든 { $line }이 꽉 찼거나 비었고 합칠 것도 없으면 그 수밖에 없어요.
lesson-never-task = { $up }만 남는 일이 없게 여섯 수를 두세요.
lesson-never-done = { $line }에 한 칸만 남기기 전에, 거기 타일이 나오면 어떻게 될지 생각하세요.
lesson-recover-idea = 2가 구석을 차지했어요. 128이 있는 { $line }을 채워 고정하고, { $edge }을 밀어낸 뒤 구석에 들어가세요.
lesson-recover-task = 128을 { $corner } 구석에 다시 넣으세요.
lesson-refill = 다시 채우기
lesson-refill-idea = 크게 합치고 나면 { $edge }이 비어요. 2048 옆에 작은 타일이 끼어들면 다시 빼내기 어려워요.
lesson-refill-task = { $edge }에서 2048 옆에 128을 놓으세요.
lesson-refill-done = 크게 합친 뒤에는 가장 큰 타일의 위치를 맞추고 { $down }으로 미세요.
lesson-second = 두 줄 고정
lesson-second-idea = 2048을 넘으면 둘째 { $line }에도 큰 타일이 놓여요. 거기 빈칸이 있으면 { $left }으로 밀 때 끌려가요.
lesson-second-task = 64를 그 자리에서 128로 만드세요.
lesson-second-done = 둘째 { $line }을 따라 밀기 전에 그 줄부터 채우세요.
lesson-snake = 뱀 모양
lesson-snake-idea = 타일 사슬은 { $line } 끝마다 꺾여서 반대쪽으로 이어져요. 꼬리 쪽에서 키우세요.
lesson-snake-task = 지금 있는 512 옆에 512를 하나 더 만드세요.
lesson-snake-done = 이제 뱀 전체가 합쳐져서 8192가 돼요.
lesson-left-place = 그 수로 { $tile } 타일이 제자리를 벗어났어요.
lesson-forced = 이 타일이 나오면 { $up }만 남아요. 다른 세 방향으로는 밀리지 않아요.

## Puzzles

puzzle-make = 어떤 타일이 나와도 { $moves }수 안에 { $tile } 타일을 만드세요.
puzzle-survive = 어떤 타일이 나와도 { $moves }수 동안 살아남으세요.
puzzle-ended = { $direction }으로 밀고 이 타일이 나오면 게임이 끝나요.
puzzle-doomed = { $direction }으로 밀고 이 타일이 나오면, 최선을 다해도 질 수 있어요.
puzzle-too-slow = { $direction }으로 밀고 이 타일이 나오면, 최선을 다해도 { $tile } 타일을 못 만들 수 있어요.
puzzle-corner = 어떤 타일이 나와도 { $moves }수 안에 { $tile } 타일을 구석에 넣으세요.
puzzle-shut-out = { $direction }으로 밀고 이 타일이 나오면, 최선을 다해도 구석에 못 갈 수 있어요.
idea-meet = 길 트기: { $direction }으로 밀면 두 { $half } 타일이 만나게 돼요.
idea-wait = 합치기 미루기: { $direction }으로 밀면 한 번 덜 합치는 대신 { $tile } 타일을 만들 모양이 잡혀요.
idea-line-up = 먼저 나란히: { $direction }으로 밀면 { $tile } 타일 둘이 붙어요.
idea-chain = 작은 쪽부터: { $direction }으로 밀면 { $tile }까지 이어지는 합치기가 시작돼요.
idea-room = 빈칸부터: { $direction }으로 밀면 칸이 가장 많이 비어요.
idea-next-merge = 한 수 앞 보기: { $direction }으로 밀면 어떤 타일이 나와도 또 합칠 수 있어요.
idea-two-steps = 차근차근: { $direction }으로 밀면 { $tile } 타일이 구석에 들어갈 길목으로 가요.
idea-clear-way = 먼저 길 트기: { $direction }으로 밀면 { $tile } 타일은 그대로고 나머지가 움직여요.

## How the spawns fell

luck-very-bad = 새 타일 운이 아주 나빴어요.
luck-bad = 새 타일 운이 조금 나빴어요.
luck-average = 새 타일 운은 보통이었어요.
luck-good = 새 타일 운이 조금 좋았어요.
luck-very-good = 새 타일 운이 아주 좋았어요.

### Files and the data folder.

## Any file

file-named = { $file }: { $cause }
file-unreadable = 읽을 수 없어요: { $cause }.
file-unwritable = 기록할 수 없어요: { $cause }.
file-missing = 파일이 없어요.
file-empty = 내용이 비어 있어요.
file-not-text = UTF-8이나 UTF-16 텍스트가 아니에요.
other-kind = { $found } 열 수 있는 것은 .2048 파일, 백업, 공유된 게임, 글자로 쓴 보드, 일부 다른 2048 앱의 저장 파일이에요.
other-not-text = 텍스트가 아니어서 게임이나 보드로 읽을 수 없어요.
other-too-long = 게임 파일이 아니고, 64 KiB가 넘어서 보드라기엔 너무 길어요.
other-json = 저장된 게임이 아니에요. JSON에 정수로 된 ‘board’도, ‘score’가 딸린 ‘grid’도 없어요.
file-too-large = 한도인 16 MiB보다 커요.
file-too-much-text = 수순을 뺀 부분이 한도인 64 KiB보다 커요.
file-cut-off = 파일이 잘렸거나 손상됐어요.
file-damaged = 파일이 손상됐어요: { $cause }.
file-newer = 더 새로운 버전에서 만든 { $format }번 형식이에요. 열려면 앱을 업데이트하세요.

## Game files

file-not-toml = { $line }번째 줄(‘{ $text }’)이 올바른 TOML이 아니에요: { $cause }.
file-no-key = 게임 파일이 아니에요. ‘seed’나 ‘start’ 같은 키가 없어요.
file-maybe-cut-off = ‘moves’가 없어서 게임을 시작 배치로 열어요. 수순이 있었다면 파일이 잘린 거예요.
key-unknown = 알 수 없는 ‘{ $key }’ 키는 무시해요.
keys-unknown = 그 밖에 알 수 없는 키 { $count }개도 무시해요.
key-not-number = ‘{ $key }’ 값은 { $low }부터 { $high }까지의 정수여야 해요. 현재 값: { $found }.
key-not-flag = ‘{ $key }’ 값은 true 또는 false여야 해요. 현재 값: { $found }.
key-not-origin = ‘{ $key }’ 값은 "played", "imported", "branched" 중 하나여야 해요. 현재 값: { $found }.
key-not-like = ‘{ $key }’ 값은 { $example }처럼 써야 해요. 현재 값: { $found }.
key-needs = ‘{ $key }’ 키는 있는데 ‘{ $needed }’ 키가 없어요.
key-size-disagrees = 크기가 서로 달라요. ‘rows’와 ‘columns’는 { $size } 크기인데 ‘start’는 { $start } 크기예요.
moves-letter = { $number }번째 수(‘{ $letter }’)가 잘못됐어요. 수는 L, R, U, D 중 한 글자예요.
moves-blocked = { $number }번째 수({ $letter })로는 아무것도 움직이지 않아서, 실제로는 나올 수 없는 게임이에요.
moves-undone-dropped = ‘undone’의 수순이 게임과 이어지지 않아서 다시 실행할 수가 없어요.
moves-too-many = 한도인 10,000,000수를 넘어요.

## Positions

board-size = 보드가 { $rows }×{ $columns } 크기예요. 행과 열은 각각 2개에서 10개 사이여야 해요.
board-ragged = 행의 길이가 서로 달라요. { $row }행이 { $usual }칸이 아니라 { $found }칸이에요.
board-no-tile = { $row }행 { $column }열의 값({ $text })은 타일이 아니에요. 타일은 2부터 2^30(1073741824)까지의 2의 거듭제곱이에요.
board-empty = 보드에 타일이 없어요.
score-too-high = 점수가 한도인 2^52보다 높아요.
grid-missing = ‘2 0 0 4’ 같은 행으로 된 보드를 찾지 못했어요.
grid-slip = { $row }행 { $column }열({ $line }번째 줄)의 ‘{ $text }’ 값은 타일도 빈칸도 아니에요.
grid-stray-separators = 가장자리의 구분 기호를 빈칸으로 보고 { $size } 보드로 읽었어요. 정사각형 보드라면 그 기호를 지우세요.
json-damaged = 저장된 게임이 아니거나 내용이 바뀌었어요. { $line }번째 줄 뒤로는 읽을 수 없어요.
json-cut-off = 끝부분이 잘렸어요. 전체를 다시 복사하거나 다운로드하세요.
board-two = 보드가 둘 이상 들어 있어요. 원하는 것만 남기고 다시 시도하세요.
grid-joined = { $size } 보드 하나로 읽었어요. 여러 보드라면 하나만 남기세요.
grid-line-skipped = { $line }번째 줄을 건너뛰어서 { $size } 보드가 됐어요. 그 줄이 빈 행이라면 0으로 채워 쓰세요.
web-size = ‘size’는 { $size }인데 ‘cells’가 { $size }칸짜리 열 { $size }개가 아니에요.
web-misplaced = cells[{ $x }][{ $y }] 타일의 ‘position’이 다른 곳을 가리켜요.

## Games from other programs

spawns-bad-opening = 시작 타일이 보드의 서로 다른 칸에 놓인 2나 4가 아니에요.
spawns-outside = { $number }번째 수 뒤에 보드 바깥인 { $row }행 { $column }열에 타일이 나와요.
spawns-full-cell = { $number }번째 수 뒤에 이미 차 있는 { $row }행 { $column }열에 타일이 나와서, 실제로는 나올 수 없는 게임이에요.
spawns-no-tile = { $number }번째 수 뒤에 새 2나 4가 나오지 않아요.
spawns-two-tiles = { $number }번째 수 뒤에 새 타일이 둘 이상 나와요.
spawns-without-moves = ‘spawns’가 이동 수보다 많아요.
spawns-too-many = 새 타일이 한도인 3,000,000개를 넘어요.
verse-refused = 이 2048verse 리플레이는 열 수 없어요. { $cause }
verse-letter = 헤더 뒤 { $number }번째 글자(‘{ $letter }’)는 리플레이에 쓰이지 않아요. 텍스트 편집기가 바꿨을 수 있으니 저장된 파일을 직접 여세요.
verse-link = 이 2048verse 링크에는 9칸이나 16칸 배치가 없어요. 게임 전체를 보려면 리플레이를 열거나 붙여 넣으세요.
open-fun-refused = 이 Open Fun 2048 게임은 열 수 없어요. { $cause }
open-fun-version = 그 앱의 버전 2 형식이 아니에요. 그 앱에서 불러온 뒤 다시 공유하세요.
open-fun-size = 보드가 { $count }칸이라 2×2부터 10×10까지의 정사각형이 되지 않아요.
open-fun-too-much-text = 객체 하나가 한도인 64 KiB보다 커요.
open-fun-other-end = 수순의 끝이 파일에 적힌 마지막 보드와 달라서, 일부 수가 빠졌을 수 있어요.

## The data folder

store-set-aside = { $cause } { $name } 파일로 보관해 뒀어요.
store-game-not-restored = 마지막 게임을 이어 할 수 없어요. { $cause }
store-settings-not-restored = 기본 설정을 사용하고 있어요. { $cause }
store-bests-not-restored = ‘지난 게임’에서 최고 점수를 다시 계산했어요. { $cause }
store-progress-not-restored = 연습을 처음부터 시작해요. { $cause }
store-game-not-opened = 그 게임은 열 수 없어요. { $cause }
store-games-unreadable = 저장된 게임 { $count }판을 읽을 수 없어서 그대로 뒀어요. { $cause }
store-cannot-save = 게임을 저장할 수 없어요: { $cause }. 계속 플레이하세요. 가능해지는 대로 저장돼요.
store-saving-again = 다시 저장할 수 있게 됐어요. 사라진 내용은 없어요.
store-cannot-delete = 게임을 삭제할 수 없어요: { $cause }.

## Links and flags

option-size = 크기는 5나 3x5처럼 N 또는 RxC로 쓰고, 각 변은 2부터 10까지예요
option-fours = 4가 나오는 비율은 0부터 100까지의 정수예요
option-seed = 시드는 0부터 4294967295까지의 정수예요
link-value = 링크의 ‘{ $key }’ 값(‘{ $value }’)이 잘못됐어요: { $rule }.

## Backups

backup = 모두 백업
backup-saved = 게임, 기록, 진행 상황을 파일 하나에 담았어요. 이 앱에서 열면 복원돼요.
backup-not-made = 백업을 만들지 못했어요. { $cause }
backup-restored = { $added ->
    [0] 백업을 복원했어요. 모두 이미 있는 게임이었어요.
   *[other] 백업을 복원했어요. 게임 { $added }판을 추가했어요.
}
backup-updated = 백업을 복원했어요. 게임 { $updated }판을 갱신했어요.
backup-added-and-updated = 백업을 복원했어요. 게임 { $added }판을 추가하고 { $updated }판을 갱신했어요.
backup-partly-restored = 게임 { $added }판을 복원하고 멈췄어요: { $cause }. 저장 공간을 확보한 뒤 백업을 다시 여세요.
backup-not-restored = 백업의 게임을 복원하지 못했어요. { $cause }
backup-cut-off = 백업의 앞부분만 있어요. 파일 전체를 다시 복사하거나 다운로드해서 여세요.
backup-damaged = 내용이 바뀌었거나 손상된 백업이에요. 바뀌지 않은 사본을 열거나 ‘모두 백업’으로 새로 만드세요.
backup-too-large = 백업 한도인 256 MiB보다 커요.

## In a browser

coach-loading = 코치 다운로드 중…
reader-canvas = 2048. 방향키로 타일을 밀고, Tab 키로 버튼 사이를 이동해요.
reader-slide = { $direction }으로 밀기
offline-ready = 오프라인 가능
offline-whole = 인터넷 연결 없이도 게임과 코치를 쓸 수 있어요.
offline-without-engine = 인터넷 연결 없이도 게임과 힌트를 쓸 수 있어요. 복기나 자동 플레이를 처음 쓸 때 최대 6 MB를 더 다운로드해요.
update-short = 업데이트
update = 새 버전으로 업데이트
install = 설치
keep-title = 내 게임 지키기
keep-promised = 이 브라우저는 데이터를 직접 지우기 전까지 게임을 보관하기로 했어요.
keep-back-up = 이 브라우저는 공간이 부족하면 게임을 삭제할 수도 있어요. 백업해 두면 안전해요.
keep-install = 이 브라우저는 공간이 부족하면 게임을 삭제할 수도 있어요. 보관하려면 앱을 설치하거나 백업하세요.
keep-week = 이 브라우저는 일주일 동안 방문하지 않으면 게임을 삭제해요. 홈 화면에 추가하면 보관돼요.
keep-home-screen = 먼저 백업하세요. 그런 다음 ‘공유’와 ‘홈 화면에 추가’를 누르고, 홈 화면에서 앱을 실행해 백업을 여세요.
bring-title = 내 게임 가져오기
bring-steps = 브라우저에서 플레이한 게임은 브라우저에 남아 있어요. 가져오려면 브라우저의 ‘지난 게임’에서 백업한 뒤, 그 파일을 여기서 여세요.
bring-open = 백업 열기
bring-skip = 새로 시작
web-coach-failed = 코치를 다운로드하지 못했어요. 계속 플레이하세요. 연결되면 다시 시도해요.
web-storage-full = 브라우저 저장 공간이 가득 차서 페이지를 닫으면 최근에 둔 수가 사라지니, 백업하고 오래된 게임을 몇 판 삭제하세요
web-storage-forbidden = 브라우저가 이 사이트의 저장을 막고 있으니, 나가기 전에 백업하세요
web-paste-refused = 브라우저가 클립보드 읽기를 허용하지 않았어요. 키보드로 붙여 넣거나 파일을 여세요.
web-copy-refused = 브라우저가 복사를 허용하지 않았어요. 내보내기는 쓸 수 있어요.
web-download-refused = 브라우저가 다운로드를 시작하지 않았어요. 복사는 쓸 수 있어요.
web-file-unreadable = 브라우저가 읽을 수 없어요. 폴더일 수도 있어요.

### Outside the game.

## The page while it loads

cover-loading = 불러오는 중…
cover-retry = 다시 시도
cover-old = 이 게임에는 WebAssembly가 필요해서 이 브라우저로는 실행할 수 없어요. 업데이트하거나 다른 브라우저를 쓰세요.
cover-no-graphics = 이 게임에는 WebGL2가 필요한데, 이 브라우저에서는 꺼져 있거나 지원되지 않아요. 그래픽 가속을 켜거나, 업데이트하거나, 다른 브라우저를 쓰세요.
cover-graphics = 브라우저의 그래픽 오류가 계속되고 있어요. 저장된 내용은 안전해요. 탭이나 앱을 몇 개 닫고 다시 시도하세요.
cover-download = 게임을 다운로드하지 못했어요. 연결을 확인하고 다시 시도하세요.
cover-crash = 오류로 게임이 멈췄어요. 저장된 내용은 안전해요. 다시 시도하거나 브라우저를 업데이트하세요.

## Stores, and a desktop’s list of programs

listing-title = 2048: 할수록 느는 퍼즐
listing-short = 오프라인 코치와 함께하는 타일 밀기 퍼즐. 광고도, 권한 요청도 없어요.
listing-full =
    타일을 밀고, 이웃한 같은 숫자를 합쳐서 2048을 만드세요.

    한 수 둘 때마다 저장되고, 모든 게임이 ‘지난 게임’에 남아요. 수를 되돌리거나, 게임을 다시 보거나, 원하는 수부터 이어 할 수 있어요.

    코치는 사람이 따라 할 수 있는 힌트를 줘요. 게임이 끝나면 어디서부터 꼬였는지 보여 주고, 놓친 수를 퍼즐로 만들어 줘요. 인터넷 연결은 필요 없어요.

    • 날마다 새로운 데일리와 연속 기록
    • 3×3부터 8×8까지의 보드와 세 가지 모드
    • 여섯 가지 레슨과 내 게임으로 만든 퍼즐
    • 텍스트 몇 줄로 게임을 공유하면 친구가 관전하거나 도전
    • 백업 파일 하나로 다른 휴대폰, 컴퓨터, 브라우저에 게임 옮기기
    • 색각 이상을 배려한 다섯 가지 테마와 동작 줄이기
    • 터치, 키보드, 게임패드, TV 리모컨, TalkBack 지원

    광고와 추적이 없고, 권한도 요청하지 않아요. 생각하는 동안에는 화면을 새로 그리지도 않아요. MIT 라이선스를 따르는 자유 소프트웨어예요.
listing-kind = 타일 밀기 퍼즐
listing-summary = 타일을 밀고 합쳐서 2048을 만드세요
listing-file-kind = 2048 게임
