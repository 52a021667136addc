"""The fonts for Chinese, Japanese and Korean, cut down to the characters in use."""
