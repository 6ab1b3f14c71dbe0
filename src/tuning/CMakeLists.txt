ferrule_find_package(EXPAT libexpat1-dev)

ferrule_add_layer(tuning COLD
  SOURCES
    eval/field_summary.cpp
    eval/prediction.cpp
    eval/score.cpp
    eval/statistics.cpp
    eval/summary.cpp
    eval/trials.cpp
    eval/value_match.cpp
    study/design.cpp
    study/findings.cpp
    study/material.cpp
    study/report.cpp
    study/results.cpp
    study/stages.cpp
    study/study.cpp
    study/webnlg/sparql.cpp
    study/webnlg/subject_types.cpp
    study/webnlg/webnlg.cpp
    study/webnlg/webnlg_xml.cpp
    train/plan.cpp
    train/targets.cpp
    train/training.cpp
  PUBLIC ferrule_extract
  PRIVATE EXPAT::EXPAT ferrule_http)
set_source_files_properties(study/stages.cpp PROPERTIES
  COMPILE_DEFINITIONS FERRULE_VERSION="${PROJECT_VERSION}")
