# The styles and scripts of page.html, each after those that it depends on.
set(playground_parts
    ../../../extract/review/page/style/theme.css
    ../../../extract/review/page/style/frame.css
    layout.css
    tokens.css
    ../../../extract/review/page/view/dom.js
    api.js
    copying.js
    examples.js
    tokens.js
    answer_view.js
    main.js)
