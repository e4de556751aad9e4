//! What the site adds to errors and reports. Its other words are in `web/words.js`.

use gridsim_puzzle::Text;

/// What an error calls the pasted text.
pub(crate) const INPUT: Text = Text::fixed("input", "입력");

pub(crate) const IN_A_BROWSER: Text = Text::fixed(
    "Python is slower in a browser, and its memory is not measured here. To check time and memory, use the gridsim command.",
    "브라우저에서는 Python이 더 느리고, 메모리 사용량도 재지 않습니다. 시간과 메모리는 gridsim 명령으로 확인하세요.",
);

pub(crate) const PYTHON_DIED: Text = Text::fixed(
    "There is no verdict: Python itself stopped, most likely in a recursion that is endless, or too deep for a browser. The gridsim command can judge it.",
    "Python 자체가 멈춰서 채점하지 못했습니다. 재귀가 끝나지 않거나 브라우저가 감당하기에 너무 깊을 때 주로 그렇습니다. gridsim 명령으로는 채점할 수 있습니다.",
);
