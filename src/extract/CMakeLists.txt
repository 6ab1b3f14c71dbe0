find_package(Threads REQUIRED)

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
ferrule_embed_page(page_source FOLDER review/page HEADER extract/review/page_template.h
                   FUNCTION ferrule::review::page_template PARTS ${page_parts})

ferrule_add_layer(extract COLD
  SOURCES
    chunks.cpp
    document_feed.cpp
    earlier_rows.cpp
    evidence.cpp
    extractor.cpp
    jsonl_format.cpp
    mender.cpp
    merge.cpp
    pipeline.cpp
    result_row.cpp
    review/earlier_labels.cpp
    review/page.cpp
    review/row_set.cpp
    row_file.cpp
    row_output.cpp
    stamp.cpp
    surplus.cpp
    table_format.cpp
    "${page_source}"
  PUBLIC ferrule_labels
  PRIVATE Threads::Threads)
