from tests.rosters.test_workbooks import LIST, workbook

PATH = "/api/class-lists"


def names(preview):
    return [pupil["name"] for pupil in preview["pupils"]]


def test_a_pasted_list_and_an_uploaded_one_give_the_same_names(desk):
    text = "三年级二班\r\n学号,姓名,小组\r\n1,孙悦,一组\r\n2,周子墨,二组\r\n3,欧阳娜娜,一组\r\n"
    pasted = desk.ask("POST", PATH, files={"text": (None, text)})
    assert pasted == desk.ask("POST", PATH, files={"file": ("名单.csv", text.encode("gb18030"))})
    assert (names(pasted), pasted["left_out"]) == (["孙悦", "周子墨", "欧阳娜娜"], ["三年级二班"])


def test_an_ambiguous_list_offers_its_columns_and_a_choice_settles_it(desk):
    asked = desk.ask("POST", PATH, data={"text": "Obi,Ada\nWu,Ben"})
    assert (asked["problem"], names(asked), len(asked["columns"])) == ("which_column", [], 2)
    assert names(desk.ask("POST", PATH, data={"text": "Obi,Ada\nWu,Ben", "column": [2, 1]})) == [
        "Ada Obi",
        "Ben Wu",
    ]


def test_a_workbook_of_several_classes_offers_its_sheets(desk):
    files = {"file": workbook(Owls=[["Name"], ["Ada"]], Wrens=LIST)}
    assert desk.ask("POST", PATH, files=files)["sheets"] == ["Owls", "Wrens"]
    assert names(desk.ask("POST", PATH, files=files, data={"sheet": "Owls"})) == ["Ada"]


def test_a_list_may_be_far_larger_than_any_other_request(desk):
    text = "Name,Notes\n" + "".join(f"Ada Obi,{n} {'x' * 400}\n" for n in range(2000))
    preview = desk.ask("POST", PATH, files={"text": (None, text)})
    assert (
        len(desk.ask("POST", "/api/classes", {"name": "Huge", "pupils": preview["pupils"]})["pupils"]) == 2000
    )
    assert desk.refused("POST", "/api/rooms", {"settings": {"x": "x" * 20_000}}) == "too_large"


def test_what_is_too_large_or_empty_is_refused(desk):
    for size in (2 * 1024 * 1024 + 1, 3_000_000):
        response = desk.server.teacher("POST", PATH, files={"file": b"x" * size})
        assert (response.status_code, "2 MB" in response.json()["message"]) == (413, True)
    assert desk.refused("POST", PATH, data={"text": "Ada\n" * 2100}) == "too_many_rows"
    assert desk.refused("POST", PATH) == "no_names"


def test_the_teacher_can_choose_the_encoding(desk):
    files = {"file": "Name\r\nŁucja Wójcik\r\n".encode("cp1250")}
    assert names(desk.ask("POST", PATH, files=files, data={"encoding": "cp1250"})) == ["Łucja Wójcik"]
    assert desk.refused("POST", PATH, files=files, data={"encoding": "polish"}) == "no_such_encoding"
