### What the game says, in Japanese. A language model wrote this translation, and no native speaker has
### read it. To send a correction, see docs/languages.md.
### ゲーム内の文章の日本語版です。この翻訳は言語モデルが書いたもので、ネイティブスピーカーは確認していません。
### 修正を送るには、docs/languages.md をご覧ください。

## Glossary
##
## tile: タイル
## top tile: 最大タイル
## board, cell, row, column: 盤面, マス, 行, 列
## corner, edge, line of big tiles: 角, 端, 大きいタイルのライン
## move, slide: 手, 動かす (the gesture: スライド)
## Left, Right, Up, Down: 左, 右, 上, 下 (in 「」 where they stand for the move as a noun)
## merge: 合体
## new tile: 新しいタイル
## chain: 並び
## jam: 行き詰まる
## game: ゲーム (this program: アプリ, where the two could be confused)
## score, points; best: スコア, 点; ベスト (with help: アシスト時最高)
## help: アシスト
## undo, redo, hint: 元に戻す, 1手進む (やり直す would read as “restart”), ヒント
## coach: コーチ
## review: 振り返り
## turning point: 分かれ目
## skill: 実力
## habit: クセ
## Daily: デイリー
## streak: 連続記録
## par: 基準点
## mode: モード
## History: 履歴
## backup: バックアップ
## lesson, puzzle; Practice: レッスン, パズル; 練習
## the player: polite です・ます, mostly with no pronoun; short labels and tasks are in the plain form

## The language itself

language-name = 日本語
language-english-name = Japanese
language-direction = ltr
language-fonts = Noto Sans CJK JP, Noto Sans JP, Hiragino Sans, Yu Gothic UI, Meiryo, Source Han Sans JP, IPAGothic, WenQuanYi
language-page-font = cjk-jp
language-store-locale = ja-JP

## Shared

back = 戻る
best = ベスト
best-with-help = アシスト時最高
both = { $first } · { $second }
close = 閉じる
goal = 目標
more = その他
move-count = { $count }手
moves = 手数
time = 時間
stopwatch-minutes = { $minutes }:{ $seconds }
stopwatch-hours = { $hours }:{ $minutes }:{ $seconds }
thousands = { $thousands }K
top-tile = 最大タイル
delete = 削除
done = 完了
off = オフ
percent = { $value }%
redo = 1手進む
score = スコア
size = { $rows }×{ $columns }
undo = 元に戻す
move-name = { $name ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}

## Kinds of game

kind-no-help = アシストなし
kind-with-help = アシストあり
kind-autoplay = 自動プレイ
kind-practice = 練習
kind-imported = ほかの人
kind-second-try = 再挑戦
kind-position = 局面から
kind-late = 後日

## Menu

menu-title = メニュー
menu-motto = 動かして、合体。めざせ2048！
menu-best = 自己ベスト { $score }
menu-play = プレイ
menu-continue = 続きから
menu-new-game = 新しいゲーム
menu-quit = 終了
quit-title = 未保存です
quit-warning = このゲーム（{ $moves }手）か、その前のゲームを保存できませんでした。コピーして安全な場所に貼り付けるか、空き容量を増やしてから終了し直してください。ほかのゲームは履歴にあります。
quit-copy = ゲームをコピー
quit-stay = 続ける
options-title = 盤面とモード
options-fours = { $percent ->
    [0] 新しいタイルはすべて2です。
   *[other] 新しいタイルの{ $percent }%が4です。
}

## The daily game

daily-title = デイリー
daily-new = みんなで同じゲーム
daily-in-progress = プレイ中：{ $score }
daily-done = 完了：{ $score }
daily-done-unknown = 完了
daily-streak = { $days ->
    [0] 連続記録なし
    [1] 連続記録の1日目
   *[other] { $days }日連続
}
daily-streak-short = { $days }日
daily-card = { $title }。{ $state }。{ $streak }。過去7日のうち{ $played }日プレイしました。
daily-practise = もう一度練習
daily-deleted = すでに挑戦済みで、そのゲームは削除されています。
daily-played-late = 後日プレイ
daily-par = 基準点
daily-streak-name = 連続記録
daily-next = 次回
daily-at-midnight = 午前0時
daily-now = 今すぐ
daily-above-par = 基準点（仮想プレイヤー{ $players }人の中央値）を{ $points }点上回りました
daily-at-par = 基準点（仮想プレイヤー{ $players }人の中央値）とぴったり同じです
daily-below-par = 基準点（仮想プレイヤー{ $players }人の中央値）まであと{ $points }点でした
calendar-title = カレンダー
calendar-longest = 最長連続記録
calendar-earlier = 前の月
calendar-later = 次の月
calendar-about = 逃した日も、押せばプレイできます。「後日」の印が付き、連続記録には入りません。

## Choices

settings-title = 設定
choice-and-value = { $choice }：{ $value }
choice-previous = { $choice }、前へ
choice-size = 盤面
choice-mode = モード
choice-theme = テーマ
choice-language = 言語
choice-text-size = 文字サイズ
choice-volume = 音量
choice-rumble = 振動
choice-undo-and-hints = 元に戻す・ヒント
choice-ask-before-help = 最初のアシスト前に確認
choice-animation = 動きの演出
choice-fullscreen = 全画面
choice-pace = 再生速度
choice-clock = 時計と到達タイム
choice-direction-buttons = 方向ボタン
mode-classic = クラシック
mode-twos = 2だけ
mode-half = 4が半分
mode-other = 4が{ $percent }%
follow-system = システム
theme-name = { $id ->
    [light] ライト
    [dark] ダーク
    [warm] ぬくもり
    [meadow] 草原
    [high-contrast] くっきり
   *[other] { $name }
}
language-without-font = { $language }（フォントなし）
language-not-fetched = { $language }をダウンロードできませんでした。接続できたら再試行します。
no-such-theme = 設定にあるテーマ「{ $name }」は、このバージョンにはありません。
animation-slow = 遅い
animation-normal = 普通
animation-fast = 速い
pace = { $times }倍

## Playing

play-won = { $tile }達成！
play-next-goal = 次の目標：{ $tile }
play-left = 履歴に保存しました
play-left-remark = 「前に戻る」で{ $score }点のゲームに戻れます。
play-go-back = 前に戻る
play-helped = アシストありになりました
play-helped-remark = ここまでのスコアは記録に残ります。
consent-title = アシストを使う？
consent-helped = このゲームはここから「アシストあり」として数えられ、ベストは別に記録されます。
consent-autoplay = コーチが1手でも動かすと、このゲームは自分の成績に入らなくなります。
consent-finished = 今の結果はそのまま残ります。続きはこのゲームのコピーでプレイし、「アシストあり」として数えられます。
consent-never = 次から確認しない
consent-decline = やめておく
play-help-is-off = 「元に戻す・ヒント」は設定でオフです。
play-autoplay-counts = このゲームは自分の成績に入りません。
play-guide-keys = 矢印キーで動かそう
play-guide-touch = スワイプでタイルを動かそう
play-guide-pad = 方向キーで動かそう
play-guide-merge = 次はこの2枚をくっつけよう
play-guide-buttons = 矢印を押してタイルを動かそう
play-guide-merged = 同じ数字は合体します
play-guide-goal = 合体を重ねて{ $tile }をめざしましょう。
play-passed-best = 自己ベストの{ $score }点を超えました！
tip-tight = 苦しくなってきた？
tip-hint = 「ヒント」で良い手と理由がわかります。
tip-review = 分かれ目を見て、もっと良い手を探そう
tip-daily = デイリーに挑戦！今日はみんなで同じゲーム
play-autoplay = 何か押すと交代できます
play-unsaved = 保存できません
play-hint = ヒント
play-new = 新規
play-pause = ポーズ
play-move-limit = 上限の{ $limit }手に達したため、このゲームはここまでです。
tools-title = どうする？
tools-by-ok = ボタンを使うにはOKを押す
pause-title = ポーズ中
pause-resume = 再開
pause-autoplay = 自動プレイ
pause-review = ここまでを振り返る
pause-help = 遊び方
over-title = ゲームオーバー
over-won = ゲーム終了、目標達成！
over-record = { $help ->
    [with] アシスト時の新記録！
   *[without] ベスト更新！
}
over-someone-elses = ほかの人のゲーム
over-margin = 前のベストを{ $points }点上回りました
over-first = { $help ->
    [with] この盤面で初のアシストありゲーム
   *[without] この盤面で初めての記録
}
over-place = { $help ->
    [with] アシストあり{ $games }ゲーム中{ $place }位
   *[without] 自分の{ $games }ゲーム中{ $place }位
}
rival-more = { $rival ->
    [try-before] 前回の挑戦より{ $points }点アップ
    [first-try] 最初の挑戦より{ $points }点アップ
    [own] 自分のゲームを{ $points }点上回りました
   *[shared] 相手を{ $points }点上回りました
}
rival-same = { $rival ->
    [try-before] 前回の挑戦と同点
    [first-try] 最初の挑戦と同点
    [own] 自分のゲームと同点
   *[shared] 相手と同点
}
rival-less = { $rival ->
    [try-before] 前回の挑戦まであと{ $points }点
    [first-try] 最初の挑戦まであと{ $points }点
    [own] 自分のゲームまであと{ $points }点
   *[shared] 相手まであと{ $points }点
}
over-beaten = { $rival ->
    [first-try] 最初の挑戦を超えました！
   *[shared] 相手に勝ちました！
}
pace-ahead = { $rival ->
    [first-try] 最初の挑戦を{ $points }点リード
   *[shared] 相手を{ $points }点リード
}
pace-level = { $rival ->
    [first-try] 最初の挑戦と互角
   *[shared] 相手と互角
}
pace-behind = { $rival ->
    [first-try] 最初の挑戦に{ $points }点負けています
   *[shared] 相手に{ $points }点負けています
}
over-again = もう一度
over-review = 振り返り
clock-next = { $tile }まで
clock-split = { $time }で{ $tile }に到達
clock-faster = ベストより{ $gap }速いタイム
clock-slower = ベストより{ $gap }遅いタイム
details-title = タイムと詳細
details-best = 自己ベスト
details-against = ベスト { $best }（{ $gap }）
details-about-best = ベストタイムは、この盤面とモードでのアシストなしのゲームが対象です。
details-no-splits = 128以上の各タイルに到達したタイムが記録されます。このゲームにはありません。

## The board editor

editor-title = 盤面編集
editor-how = マスを選び、下からタイルを選びます。
editor-how-keys = タイルの数字を先頭から入力するか、下から選びます。スペースで次のマスへ。
editor-over = この局面では動かせません。
editor-empty = 空き
editor-larger = 大きいタイル
editor-smaller = 小さいタイル
editor-undo = 元に戻す
editor-turn = 回転
editor-mirror = 反転
editor-setup = 盤面
editor-rows = 行数
editor-columns = 列数
editor-clear = 盤面を空にする
editor-current = 今の局面を取り込む

## How to play

help-title = 遊び方
help-rules = すべてのタイルを一度に動かします。同じ数字がぶつかると合体します。盤面が埋まる前に、目標のタイルを作りましょう。
help-done = わかった
help-slide = スライド
help-undo-redo = 元に戻す、進む
help-swipe = どこでもスワイプ
help-keys-slide = 矢印キーかドラッグ
help-keys-undo = { $key }+Z、{ $key }+Y
help-keys-hint = T
help-keys-new = N
help-keys-pause = Esc
help-pad-slide = 方向キーか左スティック
help-remote-slide = 方向キー
help-button = { $name }
help-two-buttons = { $first }、{ $second }
help-pad-undo = L・Rボタン
help-pad-hint = 上のボタン
help-pad-new = 左のボタン
help-pad-pause = スタート

## History

history-title = 履歴
history-empty = プレイしたゲームはすべてここに残り、成績から上達ぶりがわかります。
history-choose-first = 先に一覧からゲームを選んでください。
history-entry = リプレイ：{ $score }点、最大タイル{ $tile }、{ $kind }、{ $when }
history-latest = すべて
backup-short = バックアップ
history-best = スコア順
when-today = 今日
when-yesterday = 昨日
when-unknown = 日付なし
figures-without-help = 終了したゲーム（アシストなし）
figures-with-help = 終了したゲーム（アシストあり）
figures-none = ゲームを終えると、ここに成績が出ます。
figures-games = ゲーム数
figures-average = 平均
figures-seconds = { $seconds }秒
figures-minutes = { $minutes }分
figures-hours = { $hours }時間
figures-reached = 到達率
figures-best-times = ベストタイム
figures-trend = 最近のスコア（古い順）：{ $scores }
progress-title = 上達の記録
progress-invitation = 今の実力と、次の課題
progress-work-on = 課題：{ $habit }
progress-waiting = コーチがゲームを確認中… { $done }/{ $total }
progress-improving = 上達しています
progress-steady = まだ目立つ変化なし
progress-too-few = 傾向を見るにはゲーム数が不足
progress-about-skill = 実力は、運に関係なく、どれだけ良い手を選べたかを表します。でたらめに動かすと0、コーチなら100です。
progress-chart = 最近のゲームでの実力（古い順）：{ $figures }
progress-habit = 一番損しているクセ
progress-no-habit = 特に損なクセは見当たりません
progress-rarer = 減ってきています。1,000手あたり{ $earlier }回から{ $lately }回になりました。
progress-not-rarer = まだ減ったとは言い切れません。1,000手あたり{ $lately }回で、以前は{ $earlier }回でした。
progress-rate = 1,000手あたり{ $lately }回起きています。
progress-lesson = レッスン：{ $title }
progress-positions = クセが出た局面
progress-position = { $score }点のゲームの{ $number }手目
delete-title = ゲームを削除しますか？
delete-warning = { $moves }手で{ $score }点のゲームです。削除すると元に戻せません。ベストスコアは残ります。
delete-keep = 残す

## Timeline

timeline-move = { $number }/{ $total }手目
timeline-before = { $number }手目の直前
timeline-score = スコア { $score }
timeline-scrubber = タイムラインと盤面の安全度
timeline-play = 再生
timeline-back = 前へ
timeline-forward = 次へ
timeline-watch = もう一度見る
timeline-play-on = ここからプレイ
timeline-edit = この局面を編集
timeline-hint-in-game = プレイ中のゲームと同じ局面です。ヒントは、そのゲームを再開して使ってください。
review-progress = コーチが振り返り中… { $percent }%
review-count = { $points ->
    [0] 分かれ目は見つかりませんでした
   *[other] { $points }か所の分かれ目を下に示しました
}
review-lead = { $number }手目から崩れ始めました。
review-lead-last = 最後の1手が敗因でした。
review-lead-spawn = { $number }手目の直後が不運でした。
review-lead-decay = { $first }手目から{ $last }手目で徐々に崩れました。
review-lead-luck = { $first }手目から{ $last }手目まで、不運が続きました。
review-skill = 実力 { $skill }
review-list = 分かれ目
review-entry = { $role ->
    [cause] { $number }手目：原因
    [end] { $number }手目：最後の1手
    [last-chance] { $number }手目：最後のチャンス
   *[other] { $number }手目
}
review-find = もっと良い手を探す
review-tell = 答えを見る
review-played = 実際の手は「{ $direction }」でした。
review-ask = 実際の手は「{ $direction }」。もっと良い手を探して、盤面で試しましょう。
review-same = 「{ $direction }」は実際に選んだ手です。
review-no-better = 「{ $direction }」は正解ではありません。
review-try-another = 別の手をどうぞ。
review-found = 正解！「{ $best }」が良い手でした。
review-good = 「{ $direction }」も「{ $best }」も正解です。
review-better = 「{ $best }」のほうが良い手でした。
review-try-again = ここから再挑戦
review-next = 次の分かれ目
review-skip = スキップ
review-to-end = まとめへ
timeline-safe = 安全
timeline-danger = 危険

## Practice

practice-title = 練習
practice-course = 基本コース
practice-up-next = 次はこれ
practice-start = スタート
practice-beyond = 2048から8192へ
practice-puzzles = パズル
practice-misses = 見逃した手
practice-solved = { $solved }/{ $total } クリア
practice-due = 残り{ $count }問
practice-more = 自主練習
practice-about-misses = 最近のゲームで見逃した確実な手が、ここでパズルになります。1日5問までです。
practice-tomorrow = 今日解けなかった問題は、明日また出題されます。
exercise-place = { $name } · { $number }/{ $total }
exercise-one-answer = 確実に成功する初手は1つだけです。
exercise-go-on = ここまで正解。その調子！
exercise-done = お見事！
exercise-solved-with-help = 明日また出題されます。次は自力で解きましょう。
exercise-failed = 残念、違います。
exercise-failed-miss = 残念、違います。明日また出題されます。
exercise-retry = もう一度
exercise-skip = スキップ
exercise-next = 次へ

## Games in and out

transfer-open = 開く
open-about = 友達のメッセージやリンク、文字で書いた盤面をコピーして、ここに貼り付けます。ゲームファイルやバックアップも開けます。
open-paste = 貼り付けて開く
open-file = ファイルを開く
transfer-export = 書き出し
transfer-copy = コピー
transfer-paste = 貼り付け
transfer-copied = ゲームファイルをコピーしました。
transfer-exported = ゲームを書き出しました。
transfer-refused = 開けませんでした。{ $cause }
transfer-no-dialog = このデスクトップにはファイル選択画面がありません。コピーと貼り付け、ファイルのドロップは使えます。
transfer-no-picker = この端末にはファイルを選ぶアプリがありません。コピーと貼り付けは使えます。
transfer-interrupted = 保存先を選んでいる間にAndroidがアプリを閉じたため、そのファイルは空です。保存し直してください。
transfer-nothing-sent = 送り元のアプリから、開けるデータが届きませんでした。
clipboard-empty = クリップボードにテキストがありません。
clipboard-failed = システムがクリップボードの使用を許可しませんでした。もう一度お試しください。
share-failed = システムがこのゲームを共有できませんでした。コピーは使えます。
transfer-share = 共有
share-text = ゲームを共有
share-points = { $score }点
share-challenge = 超えられるかな？
share-picture = 画像を共有
share-copy-picture = 画像をコピー
share-save-picture = 画像を保存
share-picture-about = 盤面とスコアの画像
share-picture-copied = 画像をコピーしました。
share-picture-saved = 画像を保存しました。
transfer-shared = コピーしました。チャットに貼れます。
files-title = 共有とファイル
files-share = 友達と共有

## Shared games

share-daily = デイリー { $date }
share-streak = { $days }日連続
share-message =
    2048 · { $kind }
    { $score }点 · 最大タイル { $tile } · { $moves } · { $help }
share-damaged = この共有ゲームのコードは、途中で切れているか書き換えられています。送り直してもらい、全体をコピーしてください。
share-two = 共有ゲームが2つ以上含まれています。開きたいものだけコピーしてください。
share-one-damaged = コードの1つが、途中で切れているか書き換えられています。もう一方を開きました：{ $kind }、{ $score }点、{ $moves }。
shared-theirs = 相手
shared-yours = 自分
shared-not-played = 未プレイ
shared-challenge = { $points }点を超えられるかな？
shared-no-seed = 相手は{ $points }点です。
shared-ahead = { $points }点リードしています。
shared-behind = { $points }点負けています。
shared-level = 同点です。
shared-play = 同じゲームに挑戦
shared-continue = 自分の続きから
shared-watch = 観戦
opened-title = ゲームを開きますか？
opened-known = このゲームはすでに履歴にあります。
opened-keeps-yours = プレイ中のゲームはメニューに残ります。
outcome-so-far = ここまで{ $moves }

## Screen readers

reader-board = 盤面
reader-tile = { $tile }、{ $row }行目、{ $column }列目
reader-empty = 空き、{ $row }行目、{ $column }列目
reader-stepper = 左右で変更できます。
reader-moved = { $direction }に動かしました。
reader-merged = { $tile }ができて、{ $points }点獲得。
reader-spawn = { $row }行目、{ $column }列目に新しい{ $tile }。
reader-blocked = { $direction }には動かせません。
reader-undone = 1手戻しました。
reader-score = スコア{ $score }。
reader-hint = ヒント：{ $direction }。

### The coach's review.

## What follows from a move

odds = 10回中{ $tenths }回

harm-ended = { $direction }に動かすと、必ずゲームオーバーです。
harm-risked-end = { $direction }に動かすと、次のタイルで終わる確率が{ $risk }%あります。
harm-jammed = { $often ->
    [usually] { $direction }に動かすと、たいてい8手以内に行き詰まります。
    [unlucky] { $direction }に動かすと、運が悪ければ8手以内に行き詰まります（{ $odds }）。
   *[always] { $direction }に動かすと、8手以内に行き詰まります。
}
harm-left-corner = { $often ->
    [usually] { $direction }に動かすと{ $tile }が角から離れ、たいてい小さいタイルが角に入ります。
    [unlucky] { $direction }に動かすと{ $tile }が角から離れ、運が悪ければ小さいタイルが角に入ります（{ $odds }）。
   *[always] { $direction }に動かすと{ $tile }が角から離れ、小さいタイルが角に入ります。
}
harm-forced-out = { $often ->
    [usually] { $direction }に動かすと、たいてい{ $tile }を角から出すしかなくなります。
    [unlucky] { $direction }に動かすと、運が悪ければ{ $tile }を角から出すしかなくなります（{ $odds }）。
   *[always] { $direction }に動かすと、{ $tile }を角から出すしかなくなります。
}
harm-no-corner = { $often ->
    [usually] { $direction }に動かすと、たいてい{ $tile }は角に入れないままです。
   *[always] { $direction }に動かすと、{ $tile }は角に入れないままです。
}
harm-off-edge = { $often ->
    [usually] { $direction }に動かすと、たいてい{ $tile }が大きいタイルのラインから外れます。
    [unlucky] { $direction }に動かすと、運が悪ければ{ $tile }が大きいタイルのラインから外れます（{ $odds }）。
   *[always] { $direction }に動かすと、{ $tile }が大きいタイルのラインから外れます。
}
harm-top-off-edge = { $often ->
    [usually] { $direction }に動かすと、たいてい{ $tile }が端から外れます。
    [unlucky] { $direction }に動かすと、運が悪ければ{ $tile }が端から外れます（{ $odds }）。
   *[always] { $direction }に動かすと、{ $tile }が端から外れます。
}
harm-blocked = { $often ->
    [usually] { $direction }に動かすと、たいてい{ $tile }と角の間に小さいタイルが挟まります。
   *[always] { $direction }に動かすと、{ $tile }と角の間に小さいタイルが挟まります。
}
harm-unmade = { $often ->
    [usually] { $direction }に動かすと、たいてい次の8手では新しい{ $tile }ができません。
   *[always] { $direction }に動かすと、次の8手では新しい{ $tile }ができません。
}
harm-trapped = { $often ->
    [usually] { $direction }に動かすと、たいてい{ $tile }の隣に小さいタイルが閉じ込められます。
   *[always] { $direction }に動かすと、{ $tile }の隣に小さいタイルが閉じ込められます。
}
harm-parted = { $often ->
    [usually] { $direction }に動かすと、たいてい{ $half }が{ $tile }と離れてしまいます。
   *[always] { $direction }に動かすと、{ $half }が{ $tile }と離れてしまいます。
}
benefit-safe = { $direction }なら、どのタイルが出てもゲームは続きます。
benefit-safer = { $direction }なら、ゲームオーバーの確率は{ $risk }%で済みます。
benefit-goes-on = { $often ->
    [usually] { $direction }なら、たいていゲームは続きます。
   *[always] { $direction }なら、ゲームは続きます。
}
benefit-keeps-corner = { $often ->
    [usually] { $direction }なら、たいてい{ $tile }は角に残ります。
   *[always] { $direction }なら、{ $tile }は角に残ります。
}
benefit-takes-corner = { $often ->
    [usually] { $direction }なら、たいてい{ $tile }が角に入ります。
   *[always] { $direction }なら、{ $tile }が角に入ります。
}
benefit-keeps-edge = { $often ->
    [usually] { $direction }なら、たいてい{ $tile }は端に残ります。
   *[always] { $direction }なら、{ $tile }は端に残ります。
}
benefit-unblocked = { $often ->
    [usually] { $direction }なら、たいてい{ $tile }の行く手はふさがりません。
   *[always] { $direction }なら、{ $tile }の行く手はふさがりません。
}
benefit-makes = { $often ->
    [usually] { $direction }なら、たいてい合体して新しい{ $tile }ができます。
   *[always] { $direction }なら、合体して新しい{ $tile }ができます。
}
benefit-untrapped = { $often ->
    [usually] { $direction }なら、たいてい{ $tile }の隣のタイルは閉じ込められません。
   *[always] { $direction }なら、{ $tile }の隣のタイルは閉じ込められません。
}
benefit-links = { $often ->
    [usually] { $direction }なら、たいてい{ $half }が{ $tile }の隣に来ます。
   *[always] { $direction }なら、{ $half }が{ $tile }の隣に来ます。
}
why = なぜ？
why-title = その後の展開
why-show = その後の展開を見る
why-again = もう一度再生
why-line = { $direction }に動かすと
why-bad-luck = { $is_end ->
    [yes] 不運：{ $tile }が出てゲームオーバー。
   *[no] 不運：まずい場所に{ $tile }が出ました。
}
why-over = ゲームオーバーです。
why-step = { $number }/{ $total }手目：{ $direction }
why-start = 開始局面
verdict-unjudged = 次の手は「{ $played }」でした。
verdict-forced = 次の手は「{ $played }」。これしかありませんでした。
verdict-best = 次の手は「{ $played }」。コーチも同じ手を選びます。
verdict-fine = 次の手は「{ $played }」。「{ $best }」と同じくらい良い手です。
verdict-bold = 次の手は「{ $played }」。強い手ですが、「{ $best }」のほうがあとが楽です。
verdict-weaker = 次の手は「{ $played }」。「{ $best }」のほうが少し良さそうです。
verdict-mistake = 次の手「{ $played }」はミスでした。「{ $best }」のほうが良い手です。

## What stands out in a whole game

review-heading = { $role ->
    [cause] 崩れ始めたところ
    [end] 敗因となった1手
    [last-chance] 最後のチャンス
   *[other] 分かれ目
}
review-nothing = まだ1手も動かしていないため、振り返れません。
habit-corner = 角を離れて{ $times }回損をしました。
habit-forced = 角を守れるかどうかを、新しいタイルに{ $times }回任せました。
habit-no-corner = 角に入るチャンスを{ $times }回逃しました。
habit-edge = 大きいタイルのラインを{ $times }回崩しました。
habit-chain = タイルの並びを{ $times }回崩してしまいました。
habit-risk = 逃げ道がないまま、盤面を{ $times }回埋めてしまいました。
habit-name-corner = 角を離れる
habit-name-forced = 角から追い出される
habit-name-no-corner = 角に入るチャンスを逃す
habit-name-edge = 大きいタイルのラインを崩す
habit-name-chain = タイルの並びを崩す
habit-name-risk = 盤面を埋めてしまう
well-stayed = 最大タイルを{ $moves }手連続で角にキープしました。
well-returned = { $number }手目で{ $tile }を角に戻せました。
well-escaped = { $number }手目で盤面が埋まりましたが、切り抜けました。
well-built = { $tile }まで育てました。

## Why a hint is good

hint-would-end = { $direction }だとゲームオーバーです
hint-could-end = { $direction }だと終わる恐れがあります
hint-would-leave = { $direction }だと角を失います
hint-one-fine = { $direction }でも大丈夫です
hint-several-fine = ここは良い手がいくつかあります
hint-only-move = { $direction }にしか動かせません
hint-no-way-out = どの手でもゲームオーバーです
hint-gamble = { $direction }は{ $risk }%でゲームオーバーですが、賭ける価値があります
hint-best-chance = { $direction }が一番安全で、ゲームオーバーの確率は{ $risk }%です
hint-safe = { $direction }なら、どのタイルが出ても終わりません
hint-avoids-jam = { $direction }なら行き詰まらずに済みます
hint-keeps-corner = { $direction }なら{ $tile }を角にキープできます
hint-guards-corner = { $direction }なら{ $tile }が追い出されずに済みます
hint-takes-corner = { $direction }なら{ $tile }が角に入ります
hint-leads-to-corner = { $direction }なら{ $tile }が角へ向かう道が開けます
hint-keeps-edge = { $direction }なら{ $tile }を端にキープできます
hint-keeps-order = { $direction }なら小さいタイルが{ $tile }の邪魔をしません
hint-leads-to = { $direction }なら新しい{ $tile }につながります
hint-frees = { $direction }なら{ $tile }の隣にタイルが閉じ込められません
hint-links = { $direction }なら{ $half }が{ $tile }の隣に来ます
hint-merges = { $direction }なら2枚の{ $half }が合体します
hint-pairs = { $direction }なら2枚の{ $tile }が並びます
hint-outlook = { $direction }なら一番進めやすい盤面になります
hint-leave-forced = { $tile }は動かすしかなく、{ $direction }なら損が一番小さく済みます
hint-leave-danger = { $tile }を動かしてでも{ $direction }へ。残すと終わりかねません
hint-leave-small = { $tile }を動かしてでも{ $direction }へ。狭い盤面では残すと行き詰まります

## Lessons

lesson-corner = 角を使う
lesson-corner-done = 角を1つ決めて、最後まで守りましょう。
lesson-order = 順に並べる
lesson-order-idea = 角から大きい順に並んだタイルは、次々に合体します。小さい側から育てましょう。
lesson-order-task = 角に256を作ろう。
lesson-room = 空きを保つ
lesson-room-idea = 1手ごとにタイルが1枚増えるので、空きが増えるのは2組合体する手だけ。苦しくなったら、そんな手を探しましょう。
lesson-room-task = 角を守ったまま、6マス空けよう。
lesson-room-done = 空きが3マス以下になったら、慎重に。
lesson-recover = 立て直し
lesson-recover-done = まず角を取り戻すこと。合体はあとで大丈夫。
lesson-left-corner = その手で{ $tile }が角から離れてしまいました。
lesson-over = 盤面が埋まりました。
lesson-too-long = もっと近道があります。ヒントでわかります。
lesson-place-corner = { $name ->
    [up-left] 左上
    [up-right] 右上
    [down-right] 右下
   *[down-left] 左下
}
lesson-place-edge = { $name ->
    [left] 左端の列
    [right] 右端の列
    [up] 一番上の行
   *[down] 一番下の行
}
lesson-place-line = { $name ->
    [left] 列
    [right] 列
   *[other] 行
}
lesson-corner-idea = 大きいタイルが真ん中にあると、何かと邪魔です。角なら邪魔にならず、{ $left }や{ $down }に動かしてもずれません。
lesson-corner-task = { $corner }の角に64を作ろう。
lesson-edge = { $line }を埋める
lesson-edge-idea = { $edge }に空きがあると、「{ $right }」で大きいタイルが角から出てしまいます。埋まった{ $line }は動きません。
lesson-edge-task = 128をずらさずに、{ $right }に動かそう。
lesson-edge-done = { $line }が埋まれば、安全な手が2つから3つに増えます。
lesson-order-done = いい場所に16が1枚あるだけで、{ $line }全体が合体しました。
lesson-never = 「{ $up }」は禁物
lesson-never-idea = 「{ $up }」は大きいタイルを角から出す手。どの{ $line }も満杯か空で、合体もできないと、この手しかなくなります。
lesson-never-task = 「{ $up }」に追い込まれずに6手進めよう。
lesson-never-done = { $line }に1マスだけ空きを残す前に、そこにタイルが出たらどうなるか考えましょう。
lesson-recover-idea = 角を2に取られました。128の{ $line }を埋めて固定し、{ $edge }をずらして、空いた角に入りましょう。
lesson-recover-task = 128を{ $corner }の角に戻そう。
lesson-refill = 埋め直す
lesson-refill-idea = 大きな合体のあとは{ $edge }が空きます。2048の隣に小さいタイルが入ると、なかなか追い出せません。
lesson-refill-task = { $edge }で、2048の隣に128を置こう。
lesson-refill-done = 大きな合体のあとは、一番大きいタイルの位置を合わせてから{ $down }に動かしましょう。
lesson-second = 2{ $line }を固定
lesson-second-idea = 2048以降は、2つ目の{ $line }にも大きいタイルが並びます。そこに空きがあると「{ $left }」でずれてしまいます。
lesson-second-task = 64をその場所のまま128にしよう。
lesson-second-done = 2つ目の{ $line }に沿って動かすのは、そこを埋めてから。
lesson-snake = ヘビの形
lesson-snake-idea = タイルの並びは{ $line }の端で折り返し、逆向きに続きます。しっぽの側で育てましょう。
lesson-snake-task = 今ある512の隣に、もう1枚512を作ろう。
lesson-snake-done = ここからヘビ全体が合体して、8192になります。
lesson-left-place = その手で{ $tile }が元の場所からずれてしまいました。
lesson-forced = このタイルが出ると「{ $up }」しかありません。ほかの3方向には動かせません。

## Puzzles

puzzle-make = どのタイルが出ても、{ $moves }手で{ $tile }を作ろう。
puzzle-survive = どのタイルが出ても、{ $moves }手生き残ろう。
puzzle-ended = { $direction }に動かすと、このタイルでゲームオーバーです。
puzzle-doomed = { $direction }に動かしてこのタイルが出ると、最善を尽くしても負けることがあります。
puzzle-too-slow = { $direction }に動かしてこのタイルが出ると、最善を尽くしても{ $tile }を作れないことがあります。
puzzle-corner = どのタイルが出ても、{ $moves }手で{ $tile }を角に入れよう。
puzzle-shut-out = { $direction }に動かしてこのタイルが出ると、最善を尽くしても角に入れないことがあります。
idea-meet = 道を空ける：{ $direction }なら2枚の{ $half }が合流します。
idea-wait = 合体を待つ：「{ $direction }」で合体を1つ見送り、{ $tile }に向けて形を整えます。
idea-line-up = まず並べる：{ $direction }なら2枚の{ $tile }が隣り合います。
idea-chain = 小さい側から：「{ $direction }」で{ $tile }につながる合体が始まります。
idea-room = まず空きを作る：{ $direction }なら一番多くマスが空きます。
idea-next-merge = 次の合体まで読む：{ $direction }なら、どのタイルが出てもまた合体できます。
idea-two-steps = 一歩ずつ：「{ $direction }」で{ $tile }を、角へ滑り込める位置に運びます。
idea-clear-way = まず道を空ける：{ $direction }なら{ $tile }はそのままで、ほかが動きます。

## How the spawns fell

luck-very-bad = 新しいタイルの運は、かなり悪いほうでした。
luck-bad = 新しいタイルの運は、少し悪いほうでした。
luck-average = 新しいタイルの運は、ほぼ平均的でした。
luck-good = 新しいタイルの運は、少し良いほうでした。
luck-very-good = 新しいタイルの運は、かなり良いほうでした。

### Files and the data folder.

## Any file

file-named = { $file }：{ $cause }
file-unreadable = 読み込めません：{ $cause }。
file-unwritable = 書き込めません：{ $cause }。
file-missing = ファイルが見つかりません。
file-empty = 中身が空です。
file-not-text = UTF-8やUTF-16のテキストではありません。
other-kind = { $found }開けるのは、.2048ファイル、バックアップ、共有ゲーム、文字で書いた盤面、ほかの一部の2048アプリのセーブデータです。
other-not-text = テキストではないため、ゲームや盤面として読めません。
other-too-long = ゲームファイルではなく、64 KiBを超えているため盤面としても長すぎます。
other-json = セーブデータではありません。JSONに、整数の「board」も、「score」付きの「grid」もありません。
file-too-large = 上限の16 MiBを超えています。
file-too-much-text = 手順以外の部分が、上限の64 KiBを超えています。
file-cut-off = ファイルが途中で切れているか、壊れています。
file-damaged = ファイルが壊れています：{ $cause }。
file-newer = 新しいバージョンの形式（{ $format }）です。開くにはアプリを更新してください。

## Game files

file-not-toml = { $line }行目の「{ $text }」は正しいTOMLではありません：{ $cause }。
file-no-key = ゲームファイルではありません。「seed」や「start」などのキーがありません。
file-maybe-cut-off = 「moves」がないため、開始局面で開きます。手順があったはずなら、ファイルが途中で切れています。
key-unknown = 不明なキー「{ $key }」は無視します。
keys-unknown = ほかに{ $count }個の不明なキーを無視します。
key-not-number = 「{ $key }」は{ $found }ではなく、{ $low }から{ $high }までの整数にしてください。
key-not-flag = 「{ $key }」は{ $found }ではなく、trueかfalseにしてください。
key-not-origin = 「{ $key }」は{ $found }ではなく、"played"、"imported"、"branched"のどれかにしてください。
key-not-like = 「{ $key }」は{ $found }ではなく、{ $example }のように書いてください。
key-needs = 「{ $key }」はありますが、「{ $needed }」がありません。
key-size-disagrees = サイズが一致しません。「rows」と「columns」は{ $size }ですが、「start」は{ $start }です。
moves-letter = { $number }手目が「{ $letter }」になっています。使える文字はL、R、U、Dです。
moves-blocked = { $number }手目（{ $letter }）では何も動かないため、実際にはありえないゲームです。
moves-undone-dropped = 「undone」の手順がゲームとつながらないため、「1手進む」は使えません。
moves-too-many = 上限の10,000,000手を超えています。

## Positions

board-size = 盤面が{ $rows }×{ $columns }です。行数も列数も2から10までにしてください。
board-ragged = 行の長さがそろっていません。{ $row }行目が{ $usual }マスではなく{ $found }マスです。
board-no-tile = { $row }行{ $column }列の{ $text }はタイルではありません。タイルは2から2^30（1073741824）までの2の累乗です。
board-empty = 盤面にタイルがありません。
score-too-high = スコアが上限の2^52を超えています。
grid-missing = 「2 0 0 4」のような行でできた盤面が見つかりません。
grid-slip = { $row }行{ $column }列（テキストの{ $line }行目）の「{ $text }」は、タイルでも空きマスでもありません。
grid-stray-separators = 端にある区切り文字を空きマスとみなし、{ $size }の盤面として読みました。正方形のつもりなら、その区切り文字を消してください。
json-damaged = セーブデータではないか、書き換えられています。{ $line }行目より先を読めません。
json-cut-off = 途中で切れています。全体をもう一度コピーするか、ダウンロードしてください。
board-two = 盤面が2つ以上含まれています。開きたいものだけ残して、もう一度お試しください。
grid-joined = { $size }の1つの盤面として読みました。複数の盤面のつもりなら、1つだけ残してください。
grid-line-skipped = { $line }行目を飛ばしたため、盤面は{ $size }です。空の行のつもりなら、0を並べて書いてください。
web-size = 「size」は{ $size }ですが、「cells」が{ $size }マスずつの{ $size }列になっていません。
web-misplaced = cells[{ $x }][{ $y }]のタイルの「position」が、別の場所を指しています。

## Games from other programs

spawns-bad-opening = 最初のタイルが、盤面の別々のマスにある2や4になっていません。
spawns-outside = { $number }手目のあと、盤面の外の{ $row }行{ $column }列にタイルが出ています。
spawns-full-cell = { $number }手目のあと、すでに埋まっている{ $row }行{ $column }列にタイルが出ているため、実際にはありえないゲームです。
spawns-no-tile = { $number }手目のあとに、新しい2や4が出ていません。
spawns-two-tiles = { $number }手目のあとに、新しいタイルが2枚以上出ています。
spawns-without-moves = 「spawns」の数が手数を超えています。
spawns-too-many = 新しいタイルの数が、上限の3,000,000枚を超えています。
verse-refused = この2048verseのリプレイは開けません。{ $cause }
verse-letter = ヘッダーのあとの{ $number }文字目に、リプレイでは使われない「{ $letter }」があります。エディターで変わった可能性があるため、保存したファイルを直接開いてください。
verse-link = この2048verseのリンクには、9マスや16マスの局面がありません。ゲーム全体を見るには、リプレイを開くか貼り付けてください。
open-fun-refused = このOpen Fun 2048のゲームは開けません。{ $cause }
open-fun-version = 形式がバージョン2ではありません。元のアプリで読み込み、共有し直してください。
open-fun-size = 盤面が{ $count }マスで、2×2から10×10までの正方形になりません。
open-fun-too-much-text = オブジェクトの1つが、上限の64 KiBを超えています。
open-fun-other-end = 手順を最後まで進めてもファイルの最終盤面と一致しないため、一部の手が抜けている可能性があります。

## The data folder

store-set-aside = { $cause }{ $name }という名前で残してあります。
store-game-not-restored = 前回のゲームを再開できません。{ $cause }
store-settings-not-restored = 初期設定を使っています。{ $cause }
store-bests-not-restored = ベストスコアを履歴から作り直しました。{ $cause }
store-progress-not-restored = 練習は最初からになります。{ $cause }
store-game-not-opened = そのゲームは開けません。{ $cause }
store-games-unreadable = 保存されたゲーム{ $count }件を読み込めないため、そのままにしてあります。{ $cause }
store-cannot-save = ゲームを保存できません：{ $cause }。プレイは続けられ、可能になり次第保存されます。
store-saving-again = 保存できるようになりました。失われたデータはありません。
store-cannot-delete = ゲームを削除できません：{ $cause }。

## Links and flags

option-size = サイズは5や3x5のようにNかRxCの形で、各辺は2から10までです
option-fours = 4が出る割合は、0から100までの整数です
option-seed = シードは、0から4294967295までの整数です
link-value = リンクの「{ $key }」が「{ $value }」になっています：{ $rule }。

## Backups

backup = すべてバックアップ
backup-saved = ゲーム、記録、進み具合を1つのファイルにまとめました。このアプリで開くと復元できます。
backup-not-made = バックアップを作れませんでした。{ $cause }
backup-restored = { $added ->
    [0] バックアップを復元しました。どのゲームもすでに入っていました。
   *[other] バックアップを復元し、ゲームを{ $added }件追加しました。
}
backup-updated = バックアップを復元し、ゲームを{ $updated }件更新しました。
backup-added-and-updated = バックアップを復元し、ゲームを{ $added }件追加、{ $updated }件更新しました。
backup-partly-restored = ゲームを{ $added }件復元したところで止まりました：{ $cause }。空き容量を増やして、バックアップを開き直してください。
backup-not-restored = バックアップのゲームを復元できませんでした。{ $cause }
backup-cut-off = バックアップの最初の部分しかありません。ファイル全体をもう一度コピーするかダウンロードして、開いてください。
backup-damaged = このバックアップは、書き換えられているか壊れています。元のままのコピーを開くか、「すべてバックアップ」で作り直してください。
backup-too-large = バックアップの上限の256 MiBを超えています。

## In a browser

coach-loading = コーチをダウンロード中…
reader-canvas = 2048。矢印キーでタイルを動かし、Tabキーでボタンを選びます。
reader-slide = { $direction }に動かす
offline-ready = オフライン対応
offline-whole = ゲームもコーチも、オフラインで使えます。
offline-without-engine = ゲームとヒントはオフラインで使えます。初めて振り返りや自動プレイを使うときに、最大6 MBを追加でダウンロードします。
update-short = 更新
update = 新しいバージョンに更新
install = インストール
keep-title = ゲームを残すには
keep-promised = このブラウザは、データを消去しない限りゲームを残してくれます。
keep-back-up = このブラウザは、容量が足りなくなるとゲームを削除することがあります。バックアップがあれば安心です。
keep-install = このブラウザは、容量が足りなくなるとゲームを削除することがあります。残すには、インストールかバックアップをしてください。
keep-week = このブラウザは、1週間アクセスがないとゲームを削除します。ホーム画面に追加すれば残ります。
keep-home-screen = まずバックアップします。次に「共有」、「ホーム画面に追加」の順にタップし、そこから起動してバックアップを開いてください。
bring-title = ゲームの引き継ぎ
bring-steps = ブラウザでプレイしたゲームは、ブラウザに残っています。引き継ぐには、ブラウザ版の「履歴」でバックアップし、そのファイルをここで開いてください。
bring-open = バックアップを開く
bring-skip = 新しく始める
web-coach-failed = コーチをダウンロードできませんでした。プレイは続けられます。接続できたら再試行します。
web-storage-full = ブラウザの保存領域がいっぱいで、ページを閉じると最近の手が失われます。バックアップして、古いゲームをいくつか削除してください
web-storage-forbidden = ブラウザがこのサイトのデータ保存を禁止しています。ページを離れる前にバックアップしてください
web-paste-refused = ブラウザがクリップボードの読み取りを許可しませんでした。キーボードで貼り付けるか、ファイルを開いてください。
web-copy-refused = ブラウザがコピーを許可しませんでした。書き出しは使えます。
web-download-refused = ブラウザがダウンロードを開始しませんでした。コピーは使えます。
web-file-unreadable = ブラウザで読み込めません。フォルダかもしれません。

### Outside the game.

## The page while it loads

cover-loading = 読み込み中…
cover-retry = 再試行
cover-old = このゲームにはWebAssemblyが必要で、このブラウザでは動きません。ブラウザを最新版にするか、別のものをお使いください。
cover-no-graphics = このゲームにはWebGL2が必要ですが、このブラウザでは無効か非対応です。グラフィックアクセラレーションをオンにするか、ブラウザを最新版にするか、別のものをお使いください。
cover-graphics = ブラウザの描画エラーが続いています。保存済みのデータは無事です。タブやアプリをいくつか閉じて、もう一度お試しください。
cover-download = ゲームをダウンロードできませんでした。接続を確認して、もう一度お試しください。
cover-crash = エラーでゲームが停止しました。保存済みのデータは無事です。もう一度試すか、ブラウザを最新版にしてください。

## Stores, and a desktop’s list of programs

listing-title = 2048：遊んで、うまくなる
listing-short = オフラインで使えるコーチ付きのスライドパズル。広告なし、権限も不要。
listing-full =
    タイルを動かし、隣り合う同じ数字を合体させて、2048をめざしましょう。

    1手ごとに自動で保存され、すべてのゲームが履歴に残ります。手を戻すことも、リプレイを見ることも、好きな局面から続きを遊ぶこともできます。

    コーチは、人にもわかるヒントを出してくれます。ゲームのあとにはどこから崩れ始めたかを示し、見逃した手をパズルにしてくれます。ネット接続はいりません。

    • 毎日新しいデイリーと、連続記録
    • 3×3から8×8までの盤面と、3つのモード
    • 6つのレッスンと、自分のゲームから生まれるパズル
    • 数行のテキストでゲームを共有。友達は観戦も挑戦もできます
    • バックアップファイル1つで、別のスマホやパソコン、ブラウザに引き継ぎ
    • 色覚の違いに配慮した5つのテーマと、動きを減らす設定
    • タッチ、キーボード、ゲームパッド、テレビのリモコン、TalkBackに対応

    広告もトラッキングもなく、権限も求めません。考えている間は画面の描画も止まります。MITライセンスの自由ソフトウェアです。
listing-kind = スライドパズル
listing-summary = タイルを動かして合体させ、2048をめざそう
listing-file-kind = 2048のゲーム
