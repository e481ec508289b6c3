//! Functions that every rules file can call without an import.
