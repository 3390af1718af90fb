"""The known answers are what LibreOffice Calc shows."""

import datetime

import pytest

from inkref.files.tables.number_formats import shown_number, shown_time

MOMENT = datetime.datetime(2021, 3, 4, 15, 6, 7)


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (-3, '"$"#,##0.00', "-$3.00"),
        (1234.567, "#,##0.00 [$€-1]", "1,234.57 €"),
        (2.5, r"0\ \k\g", "3 kg"),
        (3, "+0;-0;0", "+3"),
        (-3, '0;(0);"–"', "(3)"),
        (0, '0;(0);"–"', "–"),
        (1 / 3, "#.##", ".33"),
        (1 / 3, "# ?/?", "1/3"),
        (2.5, "# ?/4", "2 2/4"),
        (1234.567, '0,"k"', "1k"),
        (3, 'General" VP"', "3 VP"),
        (3, "0.00E+00", None),
        (3, '[>2]"many";0', None),
    ],
)
def test_a_number(value, number_format, shown):
    assert shown_number(value, number_format) == shown


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (MOMENT, "m/d/yyyy h:mm", "3/4/2021 15:06"),
        (MOMENT, "[$-409]d-mmm-yy;@", "4-Mar-21"),
        (MOMENT, 'd "of" mmmm', "4 of March"),
        (MOMENT, "h:mm AM/PM", "3:06 PM"),
        (datetime.time(0, 1, 30), "m:ss", "1:30"),
        (datetime.timedelta(hours=30), "[h]:mm", "30:00"),
    ],
)
def test_a_date_or_a_time(value, number_format, shown):
    assert shown_time(value, number_format) == shown
