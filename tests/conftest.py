from unittest.mock import patch

import pytest

from helpers.practice import Practice, for_lesson
from tools.lessons import lesson_paths, run


@pytest.fixture(scope="session", params=lesson_paths(), ids=lambda path: path.stem)
def lesson(request):
    """One lesson, run once for all the tests that look inside it."""
    for_lesson.cache_clear()
    with patch.object(Practice, "check", autospec=True, side_effect=Practice.check) as check:
        ran = run(request.param)
    ran.path = request.param
    ran.checks = {call.args[1]: call.args[2:] for call in check.call_args_list}
    return ran
