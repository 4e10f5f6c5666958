from lastcard.play.keyboard import Keyboard, keys_for

US = "qwertyuiop asdfghjkl zxcvbnm"
LAYOUTS = [
    "йцукенгшщз фывапролд ячсмить",
    "йцукенгшщз фівапролд ячсмить",
    ";ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "ｑｗｅｒｔｙｕｉｏｐ　ａｓｄｆｇｈｊｋｌ　ｚｘｃｖｂｎｍ",
]


def test_every_letter_key_is_found_in_either_case():
    for layout in LAYOUTS:
        assert keys_for(layout) == US
        assert keys_for(layout.upper().replace(";Σ", ":΅")) == US.upper()


def test_digits_and_punctuation():
    assert keys_for("１０ ٣ б？＋－，") == "10 3 ,?+-,"
    assert keys_for("²&é\"'(-è_çà") == "²&é\"'(-è_çà"  # The top row of a French keyboard, without Shift.


def test_a_semicolon_is_q_only_on_a_greek_keyboard(monkeypatch):
    assert "".join(map(Keyboard().keys_for, ";δ1;d;")) == ";d1qd;"
    monkeypatch.setenv("LANG", "el_GR.UTF-8")
    assert keys_for(";") == "q"
