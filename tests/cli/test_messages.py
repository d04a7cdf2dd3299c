"""One cause is one message."""

from support.running import deck, run, write


def messages(*args):
    result = run("check", *args, "--json")
    assert len(result.err.splitlines()) == len(result.json["problems"])
    return [(each["line"], each["message"]) for each in result.json["problems"]]


def test_a_fault_on_every_row_is_said_once_with_its_count_and_rows():
    rows = "".join(f"Card {n},{'many' if n != 50 else 1}\n" for n in range(672))
    ((line, message),) = messages(write("cards.csv", f"name,count\n{rows}"))
    assert line == 2 and "first of 671 like it: see lines 3 to 51 and 53 to 673." in message


def test_many_missing_pictures_are_one_message_that_names_the_first_few():
    cards = [{"name": f"Card {n}", "image": f"{n}.png"} for n in range(40)]
    ((_, message),) = messages(deck(cards))
    assert '"0.png" is missing' in message and "40 like it" in message and '"1.png"' in message


def test_a_few_faults_and_faults_of_other_causes_keep_their_own_messages():
    rows = "A,many\nB,some\nC,few\n" + "D,-1\n" * 9
    assert [line for line, _ in messages(write("cards.csv", f"name,count\n{rows}"))] == [2, 3, 4, 5]
