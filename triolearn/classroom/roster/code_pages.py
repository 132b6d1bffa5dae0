"""Which old encoding a file is in. None announces itself, so each is judged by the spelling that it would give.

Detectors such as charset-normalizer need running prose, and a class may have only one name with an accent.
"""

import re

_VOWEL = "aeiouyáéíóúýäöüâîô"
_CAPITAL = "À-ÖØ-ÞŒŽŠŸŚŤŹŻŞƒ\u201a"
_SYMBOL = "(?:[^\\w\x00-\x7f\xa0\xad\xb4\xb7\u2013\u2018\u2019]|[ƒˇ\u02c6])"

# What any wrong encoding makes of an accent: a capital or a symbol in the middle of a word.
_GARBLED = re.compile(
    f"\ufffd|[a-z][{_CAPITAL}]|[A-Z][{_CAPITAL}][a-z]|[A-Za-z]{_SYMBOL}[a-z]|[a-z]\xa0[a-z]\\b"
    "|[a-z]{3}\u2019[an-z]|[a-z]\u2013[a-z]"
)

# Letters that Windows' encodings put on the same byte, in places where the encoding's own languages do not.
_NOT_WESTERN = (
    rf"[£¥¯³¹¼¾¿][a-zó]|[a-z][£¥¯³¹¼¾¿]|[ªº][a-zãî]{{2}}|[a-z]{{2}}[ãâ]?º|\bº[a-z]"
    rf"|ñ(?![{_VOWEL}])|è[{_VOWEL}š]|[aoáíš]è|\bè[^vlr\W]|ièi?\b|èk[aoyií]|[ií]è[kn]|rèn?\Bk"
    rf"|[ieuao]æ|æ[iu]|æ\b|\Bø[áíéìia]|\Bøe\B|[aeouáíéìù]ø|ì\B|ù\B|\bï|[^\Waeou]ï|ï[aáuo]"
    rf"|õ(?!e)|ã(?![oe]|s?\b)|[ct]ã\b|[^\Wu]û|\Bþ[aeiuã]|þ\b|\bð|ðe\b|[ozn]ð[aeo]|[^\Wn]ý\b|ê[bdkp]|ý[lmzkþc]|[oa]ðl|ðan|û[sc]|[^\Waeiouó]þ|[aiuü]þ"
)
_NOT_CENTRAL = (
    rf"ń[{_VOWEL}]|ŕ|ĺ|śu|č[s]\b|[^\W{_VOWEL}rlš]č[^\W{_VOWEL}]|[lr]č[^\W{_VOWEL}kš]|ič[rvg]r?e\b|nęs\b|[tdlc]ň|ię\b|uę\b|ęqu|\bř[yi]v|\břy|bře\b|uă\b|\bčr[ia]c|[iu]č(?<!ič)\b|[lr]č\b|\bč[vl]e\b"
    rf"|(?:^|[^{_VOWEL}])ř(?![{_VOWEL}ěů])|(?:^|[^{_VOWEL}ś])ć[^\W{_VOWEL}w]|ăo|ăe|őe|[aoe]ď[^\W{_VOWEL}k]|ę[nv]|[aeiou]tę\b|\bţ[^aeiuăâî]"
    rf"|đu?r\b|[rí]đ[^eai]|[^\Wa-z]ş\b|\b\w?ş\b|\bm\.?ş|[aiou]ě|\bň|[^\W{_VOWEL}r]ň\b|[^\W{_VOWEL}r]ů\b|đl|ý[lţc]|đ\b|đ[^\W{_VOWEL}r]"
)
_NOT_TURKISH = "[^\\W\x00-\x7fçğ\u0131öşüâîûªº]|\\bğ|[^\\Wae\u0131ioöuü]ğ|[£¥¯¿]|[ªº][a-z]|[a-z]{2}º|[vn]\u0131\\b"

# Excel's "CSV" in western Europe, in central Europe and in Turkey, then "CSV (Macintosh)" and "CSV (MS-DOS)".
_ODD_IN = {
    "cp1252": re.compile(_NOT_WESTERN),
    "cp1250": re.compile(_NOT_CENTRAL),
    "cp1254": re.compile(_NOT_TURKISH),
    "mac_roman": re.compile(_NOT_WESTERN),
    "cp850": re.compile(_NOT_WESTERN),
}
_WINDOWS = "cp1252", "cp1250", "cp1254"
_ACCENTED_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*+")


def likeliest_encodings(sample: bytes) -> list[str]:
    """One, or more if the spelling cannot decide among them."""
    words = b" ".join(dict.fromkeys(_ACCENTED_WORD.findall(sample)))
    faults = {encoding: _faults(words.decode(encoding, "replace"), odd) for encoding, odd in _ODD_IN.items()}
    fewest = min(faults.values())
    best = [encoding for encoding, count in faults.items() if count == fewest]
    if best[0] not in _WINDOWS:
        return best[:1]
    # Most files are western, so one rare spelling is not enough to rule that out.
    rivals = [*best, "cp1252"] if faults["cp1252"] == fewest + 1 else best
    return [encoding for encoding in dict.fromkeys(rivals) if encoding in _WINDOWS]


def _faults(text: str, odd: re.Pattern[str]) -> int:
    lower = text.replace("İ", "i").lower()
    symbols = len(re.findall(f"(?:(?<=[a-z])|(?!°)){_SYMBOL}", text))
    return 2 * len(_GARBLED.findall(text)) + symbols + len(odd.findall(lower))
