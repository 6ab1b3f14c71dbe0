# A script comes after those that it imports.
set(page_parts
  style/theme.css
  style/frame.css
  style/queue.css
  style/fields.css
  style/text.css
  data/decimal.js
  data/json.js
  data/paths.js
  schema/references.js
  schema/formats.js
  schema/assertions.js
  schema/validator.js
  schema/shapes.js
  model/edits.js
  model/spans.js
  model/row.js
  model/queue.js
  model/storage.js
  model/review.js
  model/readings.js
  model/labels.js
  view/dom.js
  view/values.js
  view/queue_view.js
  view/fields_view.js
  view/text_view.js
  view/finder.js
  view/picker.js
  view/json_editor.js
  view/editing.js
  view/saving.js
  view/keys.js
  main.js)
list(TRANSFORM page_parts PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/page/")

set(page_source "${CMAKE_CURRENT_BINARY_DIR}/page_template.cpp")
add_custom_command(OUTPUT "${page_source}"
  COMMAND "${CMAKE_COMMAND}" "-DPAGE=${CMAKE_CURRENT_SOURCE_DIR}/page/page.html"
          "-DPARTS=${page_parts}" "-DOUTPUT=${page_source}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed_page.cmake"
  DEPENDS embed_page.cmake page/page.html ${page_parts}
  VERBATIM)

ferrule_add_layer(review COLD
  SOURCES earlier_labels.cpp page.cpp result_rows.cpp "${page_source}"
  PUBLIC ferrule_records ferrule_runtime)
