"""The rules of `check` and `migrate`, in running order: the particular before the general."""

from jaxcompat_codemods._rules import (
    array_annotations,
    array_numbers,
    calls,
    classes,
    config_module,
    dataclass_defaults,
    flag_defaults,
    host_callbacks,
    index_updates,
    members,
    names,
    names_in_strings,
    partition_specs,
    plain_spellings,
    primitive_names,
    removed_flags,
    run_time_changes,
    small_helpers,
    surroundings,
    too_new,
    version_strings,
)

RULES = (
    index_updates.RULE,
    host_callbacks.RULE,
    array_annotations.RULE,
    names_in_strings.RULE,
    removed_flags.RULE,
    config_module.RULE,
    names.REMOVED_NAME,
    names.DEPRECATED_NAME,
    names.NUMPY_NAME,
    surroundings.RULE,
    names.NEW_NAME,
    calls.CALL_FORM,
    calls.OLD_RESULT,
    calls.NEW_FORM,
    classes.RULE,
    members.RULE,
    partition_specs.RULE,
    array_numbers.RULE,
    primitive_names.RULE,
    version_strings.RULE,
    flag_defaults.RULE,
    dataclass_defaults.RULE,
    run_time_changes.RULE,
)

STEPS = (
    plain_spellings.apply,
    small_helpers.apply,
    *dict.fromkeys(rule.apply for rule in RULES),
    too_new.apply,
)
"""The rules, between the steps that make findings in their names."""
