extends RefCounted
## Picks a party's code out of what a person typed or pasted.

## A code in a message is one word, two halves or three pairs.
const GROUP_COUNTS: Array[int] = [1, 2, 3]
## East Asian keyboards type these wide forms of the characters from `!` to `~`.
const FIRST_WIDE := 0xff01
const LAST_WIDE := 0xff5e
const WIDE_OFFSET := 0xfee0


## Empty if there is none.
static func find(typed: String) -> String:
	var words := _words_in(typed)
	if _is_code("".join(words)):
		return "".join(words).to_upper()
	var best := ""
	var best_score := -INF
	for start in words.size():
		for count in GROUP_COUNTS:
			var groups := words.slice(start, start + count)
			if not _could_be_code(groups):
				continue
			var score := _score_of(groups, words.slice(maxi(0, start - 2), start))
			# Of equals the last, since a message starts with its sender's name.
			if score >= best_score:
				best = "".join(groups).to_upper()
				best_score = score
	return best


static func _words_in(typed: String) -> PackedStringArray:
	var text := ""
	for character in typed:
		var point := character.unicode_at(0)
		text += char(point - WIDE_OFFSET) if point >= FIRST_WIDE and point <= LAST_WIDE else character
	text = RegEx.create_from_string(r"\p{Cf}").sub(text, "", true)
	# A link that has been through a chat's redirect has its punctuation escaped.
	text = RegEx.create_from_string(r"(?i)%(25)*[\dA-F]{2}").sub(text, " ", true)
	var link := RegEx.create_from_string("[?&]party=([^&#]+)").search(text)
	var words := PackedStringArray()
	for word in RegEx.create_from_string(r"[A-Za-z\d]+").search_all(link.get_string(1) if link else text):
		words.append(word.get_string())
	return words


## Every code that a server makes has letters and digits, so that no word or number in a message is taken for one.
static func _could_be_code(groups: PackedStringArray) -> bool:
	for group in groups:
		if group.length() * groups.size() != BossroomProtocol.CODE_LENGTH:
			return false
	var code := "".join(groups)
	return _is_code(code) and _matches(r"\d", code) and _matches(r"\D", code)


static func _is_code(text: String) -> bool:
	return _matches("(?i)^[%s]{%d}$" % [BossroomProtocol.CODE_CHARACTERS, BossroomProtocol.CODE_LENGTH], text)


## In "the 2nd one is ap2 3s9", both halves of only one pair have a digit.
static func _score_of(groups: PackedStringArray, words_before: PackedStringArray) -> float:
	var is_announced := _matches(r"(?i)\b(code|party)( is)?$", " ".join(words_before))
	var is_in_capitals := not _matches("[a-z]", "".join(groups))
	var plain_words := 0
	for group in groups:
		plain_words += int(not _matches(r"\d", group))
	return 8 * int(is_announced) + 4 * int(is_in_capitals) + (3 if groups.size() == 1 else 2 - plain_words)


static func _matches(pattern: String, text: String) -> bool:
	return RegEx.create_from_string(pattern).search(text) != null
