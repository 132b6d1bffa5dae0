"""Typed answers, as Spanish, French and Basque students write them."""

import pytest

from tests.course.lessons import part
from triolearn.text import speaking
from triolearn.text.languages import codes, language

CASES = [
    (4, "inventor", "right", "2.970|2 970|2\u202f970|2\u00a0970|2.970,0|2 970,00|2.970 puntos|220·13,5|220 x 13'5"),
    (4, "inventor", "right", "5.940:2|5 940 : 2|220 por 13,5|220 fois 13,5|220 bider 13,5|5940 entre 2|5940 zati 2"),
    (4, "high-tile", "right", "% 12,5|%12,5|%12,5ekoa|% 12,5a|ehuneko 12,5|12,5 %|12'5%|12\u00b45 %|0\u2019125|1:8"),
    (4, "high-tile", "right", "7 : 56|1 de cada 8|7 sobre 56|1 chance sur 8|56tik 7|8tik 1|1/8 (% 12,5)|p = 0,125"),
    (4, "high-tile", "right", "1/8 = % 12,5|el 12,5 %|7 fichas de 56|7 divisé par 56|environ 0,13|igual a 0,125"),
    (4, "high-tile", "close", "12,5|12.5|1:7|1 contre 7"),
    (4, "high-tile", "wrong", "% 25|1:6|% 125|1,25"),
    (5, "nobody", "right", "0,161 56|% 16,157|28.823/178.398|28 823 : 178 398|C50,14 / C56,14"),
    (8, "one-draw", "right", "3,175|3.175|3'175|+3,18"),
    (8, "three-draws", "right", "-4'1|menos 4,1|ken 4,1|−4,1 puntos|- 4,1"),
    (1, "box", "right", "hay 56 fichas|Il y a 56 tuiles.|56 fitxa daude|c'est 56|8 sobre 3|8 gain 3|C8,3|CR 6,3"),
    (1, "box", "right", "V(8,3)/3!|A(8;3):3!|8.7.6/6|8.7.6:(3.2.1)|8!/(3!.5!)|6 más 30 más 20|7 . 8|¿56?"),
    (1, "box", "close", "7.8|8·7·6:3·2·1|C(3,8)|¡56!|56 !"),
    (1, "box", "unread", "no 56|pas 56|56 ez|56 mil|56 mille|el doble de 56|más de 56|56 baino gehiago|moins de 56"),
    (1, "box", "wrong", "5,6|56.000.000|menos 56"),
    (3, "glued-box", "right", "VR(6,3)|VR6,3|6.6.6"),
    (1, "up-to-2", "right", "diez|Dix tuiles|hamar fitxa"),
    (4, "at-minus-one", "right", "cero|zéro|ninguna"),
    (4, "at-minus-one", "wrong", "0.4|1.0"),
    (7, "ceiling", "right", "como mucho 11|au plus 11|gehienez 11|hamaika"),
    (1, "row-formula", "right", "n·(n+1):2|n.(n+1)/2|0,5n(n+1)|0'5·n·(n+1)|0,5.n.(n+1)|(n+1) sobre 2|C(n+1;2)"),
    (2, "formula", "right", "CR(n,3)|n(n+1)(n+2):6|(n+2).(n+1).n/3!|V(n+2,3)/3!"),
    (2, "formula", "right", "3 parmi n+2|3 parmi (n+2)|n+2 gain 3|n + 2 sobre 3"),
    (1, "up-to-2", "unread", "diez y seis|10 cents"),
    (1, "up-to-2", "right", "10 tuiles de 0 à 2|10 fichas del 0 al 2|ten tiles."),
    (4, "high-tile", "right", "7/56 soit 1/8|7/56, es decir 12,5 %|7/56 beraz % 12,5"),
    (5, "one-tile", "right", "0,107…|0.1071..."),
    (2, "formula", "close", "n(n+1)(n+2):3·2"),
    (1, "zero-and-one", "right", "0-0-0, 0-0-1, 0-1-1 y 1-1-1|0.0.0 ; 0.0.1 ; 0.1.1 et 1.1.1"),
]


@pytest.mark.parametrize(("number", "name", "tone", "answers"), CASES)
def test_the_mark_is_the_same_whoever_reads(number, name, tone, answers):
    question = part(number, name)
    for code in codes():
        with speaking(language(code)):
            tones = {typed: question.mark(typed).tone for typed in answers.split("|")}
        assert {typed: got for typed, got in tones.items() if got != tone} == {}


def test_what_may_be_right_gets_a_question():
    for number, name, tone, answers in CASES:
        if tone == "close":
            assert all("?" in part(number, name).mark(typed).text for typed in answers.split("|"))
