#pragma once

#include <map>
#include <set>
#include <span>
#include <string>

#include "tuning/study/webnlg/webnlg_xml.h"

namespace ferrule::webnlg {

/// From a subject, as WebNLG spells it, to a type in lower case.
using SubjectTypes = std::map<std::string, std::string>;

/// For each subject, the commonest category among the entries where it is no triple's object. One
/// that is always an object is a "thing".
SubjectTypes types_from_categories(std::span<const Entry> entries);

/// The first DBpedia ontology type of each subject that has one. Answers are cached, batch by
/// batch. Throws base::InputError.
SubjectTypes types_from_dbpedia(const std::set<std::string>& subjects, const std::string& url);

}  // namespace ferrule::webnlg
