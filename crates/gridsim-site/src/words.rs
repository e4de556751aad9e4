//! What the site adds to errors and reports. Its other words are in `web/words.js`.

use gridsim_puzzle::Text;

/// What an error calls the pasted text.
pub(crate) const INPUT: Text = Text::fixed("input", "입력");

pub(crate) const IN_A_BROWSER: Text = Text::fixed(
    "Python is slower in a browser, and its memory is not measured here. To check time and memory, use the gridsim command.",
    "브라우저에서는 Python이 더 느리고, 메모리 사용량도 재지 않습니다. 시간과 메모리는 gridsim 명령으로 확인하세요.",
);

pub(crate) const PYTHON_DIED: Text = Text::fixed(
    "Python itself stopped. A browser has less room for recursion, so try the gridsim command too.",
    "Python 자체가 멈췄습니다. 브라우저에서는 재귀 깊이의 여유가 적으니 gridsim 명령으로도 확인해 보세요.",
);
