ferrule_find_package(hwy libhwy-dev)

ferrule_add_layer(
  mask
  SOURCES batch.cpp
          budget.cpp
          budget_filter.cpp
          constraint.cpp
          forced_text.cpp
          grammar_language.cpp
          grammar_masks.cpp
          grammar_reserves.cpp
          json_language.cpp
          json_reserves.cpp
          kernels.cpp
          kind_reach.cpp
          logits.cpp
          matcher.cpp
          prefix_hash.cpp
          reasoning.cpp
          rule_reach.cpp
          sequence.cpp
          span_reserves.cpp
          string_tokens.cpp
          token_index.cpp
          token_reach.cpp
          token_set.cpp
          token_trie.cpp
          vocabulary.cpp
          walker.cpp
          walker_strings.cpp
  PUBLIC ferrule_grammar
  PRIVATE hwy::hwy)
