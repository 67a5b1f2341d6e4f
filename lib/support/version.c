#include <baseball/core.h>

#define TEXT(token) #token
#define VERSION_TEXT(major, minor, patch) TEXT(major) "." TEXT(minor) "." TEXT(patch)

const char *bs_version(void)
{
    return VERSION_TEXT(BS_VERSION_MAJOR, BS_VERSION_MINOR, BS_VERSION_PATCH);
}

int32_t bs_version_number(void)
{
    return BS_VERSION_MAJOR * 10000 + BS_VERSION_MINOR * 100 + BS_VERSION_PATCH;
}
