//! Every option is honoured or refused, and no saved work is thrown away.
