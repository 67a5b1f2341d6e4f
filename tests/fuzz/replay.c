/* Stands in for libFuzzer: runs a target once on each file of the given directories. */
#include "fuzz.h"

#include <dirent.h>

static void replay(const char *path)
{
    FILE *file = fopen(path, "rb");
    require(file && fseek(file, 0, SEEK_END) == 0);
    size_t length = (size_t)ftell(file);
    uint8_t *bytes = malloc(length > 0 ? length : 1); /* Exact, so that an overrun shows. */
    require(bytes && fseek(file, 0, SEEK_SET) == 0 && fread(bytes, 1, length, file) == length);
    fclose(file);
    LLVMFuzzerTestOneInput(bytes, length);
    free(bytes);
}

int main(int argc, char **argv)
{
    require(argc > 1);
    for (int i = 1; i < argc; i++) {
        DIR *directory = opendir(argv[i]);
        require(directory);
        int files = 0;
        for (const struct dirent *entry; (entry = readdir(directory));) {
            char path[4096];
            if (entry->d_name[0] == '.')
                continue;
            snprintf(path, sizeof path, "%s/%s", argv[i], entry->d_name);
            fprintf(stderr, "%s\n", path);
            replay(path);
            files++;
        }
        closedir(directory);
        require(files > 0);
    }
    return 0;
}
